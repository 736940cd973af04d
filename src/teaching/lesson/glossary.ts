import type { Figure } from '../figure.js';

export const CELLS_NOTE =
  'r2c3 is the cell in row 2, column 3. Boxes are numbered in reading order, from the top left.';

const CANDIDATES_NOTE =
  "A cell's candidates are the digits that may still go there. " +
  'Cells see each other when the rules forbid them the same digit.';

const EUREKA_NOTE =
  'Chains are also given in Eureka notation: (3)r1c2 is the candidate 3 in r1c2, and r12c3 means r1c3 and r2c3. ' +
  'The sign = is a strong link, and - a weak one, so (3=7)r1c2 says that r1c2 is 3 or 7. ' +
  'The result follows =>, where r1c2<>3 removes the 3.';

/** How to read these figures and their steps, leaving out whatever they do not use. */
export const glossaryOf = (figures: readonly Figure[]): string[] => [
  CELLS_NOTE,
  ...(figures.some(({ marks }) => marks !== 'none') ? [CANDIDATES_NOTE] : []),
  ...(figures.some(({ step }) => step?.notation !== undefined) ? [EUREKA_NOTE] : []),
];
