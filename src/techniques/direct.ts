import { isSingle, lowestDigit, withoutLowest } from '../engine/bits.js';
import type { Board } from '../engine/board.js';
import { type Effect, effectCell, effectDigit } from '../engine/effects.js';
import type { Finds } from '../engine/finds.js';
import type { Explanation, Places, Technique } from '../engine/technique.js';
import { digitName, list } from '../engine/words.js';
import { basesOf, explainIntersection, findIntersections, type Intersection } from './intersections.js';
import { explainHiddenSubset, findHiddenSubsets, SUBSET_NAMES, type Subset } from './subsets.js';

/**
 * The SE scale's direct steps: patterns whose eliminations would at once leave a hidden single. They place
 * that single and keep none of the eliminations, so they can be seen without pencil marks.
 */

function directIntersection(name: string, bases: 'blocks' | 'lines'): Technique<Intersection> {
  return {
    id: `direct-${name.toLowerCase()}`,
    name: `Direct ${name}`,
    idea: `${name} shuts a digit out of some cells, and that at once leaves it one place nearby.`,
    find: (board, finds) => findIntersections(board, finds, basesOf(board.tables)[bases], placeBesideBase),

    explain(pattern, board, effects) {
      const { tables } = board;
      const first = firstOfKind(pattern.base, tables.size);
      const houseOf = (cell: number): number => tables.housesAt(cell)[first / tables.size];
      return withSingles(explainIntersection(name, pattern, board), board, effects, houseOf);
    },
  };
}

function directHiddenSubset(size: number): Technique<Subset> {
  const kind = SUBSET_NAMES[size].toLowerCase();
  return {
    id: `direct-hidden-${kind}`,
    name: `Direct Hidden ${SUBSET_NAMES[size]}`,
    idea: `A hidden ${kind} takes up some cells, and that at once leaves another digit one place in the same house.`,
    find: (board, finds) => findHiddenSubsets(board, finds, size, placeBesideSubset),
    explain: (pattern, board, effects) =>
      withSingles(explainHiddenSubset(pattern, board), board, effects, () => pattern.house),
  };
}

export const directPointing = directIntersection('Pointing', 'blocks');
export const directClaiming = directIntersection('Claiming', 'lines');
export const directHiddenPair = directHiddenSubset(2);
export const directHiddenTriple = directHiddenSubset(3);

const firstOfKind = (house: number, size: number): number => house - (house % size);

function placeBesideBase(finds: Finds<Intersection>, digit: number, base: number, cover: number): void {
  const { tables } = finds.board;
  if ((finds.board.placesOf(digit, cover) & ~tables.overlap(cover, base)) === 0) return;
  const first = firstOfKind(base, tables.size);
  for (let house = first; house < first + tables.size; house++) {
    if (house !== base) placeIfLeftAlone(finds, digit, house, tables.overlap(house, cover));
  }
}

function placeBesideSubset(finds: Finds<Subset>, house: number, spots: number, digits: number): void {
  for (let rest = finds.board.missingFrom(house) & ~digits; rest !== 0; rest = withoutLowest(rest)) {
    placeIfLeftAlone(finds, lowestDigit(rest), house, spots);
  }
}

function placeIfLeftAlone<P>(finds: Finds<P>, digit: number, house: number, lostSpots: number): void {
  const places = finds.board.placesOf(digit, house);
  const left = places & ~lostSpots;
  if (left !== places && isSingle(left)) finds.place(finds.board.tables.firstCellAt(house, left), digit);
}

function withSingles(
  pattern: Explanation,
  { tables }: Board,
  effects: readonly Effect[],
  houseOf: (cell: number) => number,
): Explanation {
  const singles = effects.map((it): Places => ({ house: houseOf(effectCell(it)), digit: effectDigit(it) }));
  const left = singles.map(
    ({ house, digit }) => `one place for ${digitName(digit)} in ${tables.houses[house].name}`,
  );
  return {
    ...pattern,
    title: `Direct ${pattern.title}`,
    reason: `${pattern.reason} Then there is only ${list(left)}.`,
    places: [...(pattern.places ?? []), ...singles],
  };
}
