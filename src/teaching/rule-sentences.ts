import type { Rules, Variant } from '../engine/rules.js';
import { digitName } from '../engine/words.js';

interface VariantWords {
  name: string;
  /** The field of `Rules` that turns it on. */
  field: keyof Rules;
  /** Its rule, for someone who has the drawing in front of them. */
  rule: string;
}

const VARIANT_WORDS: Record<Variant, VariantWords> = {
  diagonal: {
    name: 'Diagonal',
    field: 'diagonal',
    rule: 'Each of the two long diagonals also holds every digit once.',
  },
  windoku: { name: 'Windoku', field: 'windoku', rule: 'Each shaded window also holds every digit once.' },
  jigsaw: {
    name: 'Jigsaw',
    field: 'regions',
    rule: 'Irregular regions with thick borders take the place of the boxes.',
  },
  'odd-even': {
    name: 'Odd-even',
    field: 'parity',
    rule: 'A grey circle holds an odd digit, and a grey square an even one.',
  },
  killer: {
    name: 'Killer',
    field: 'cages',
    rule: 'The digits in a dashed cage are all different, and add up to the number in its corner.',
  },
};

export const variantsOf = (rules: Rules = {}): VariantWords[] =>
  Object.values(VARIANT_WORDS).filter(({ field }) => rules[field] !== undefined);

/** "Killer: The digits in a dashed cage ...", for each variant in the rules. */
export const variantRules = (rules?: Rules): string[] =>
  variantsOf(rules).map(({ name, rule }) => `${name}: ${rule}`);

export function basicRule(size: number, rules?: Rules): string {
  const houses = `row, column and ${rules?.regions === undefined ? 'box' : 'region'}`;
  if (size <= 9) return `Fill the grid so that every ${houses} holds each of the digits 1 to ${size} once.`;
  const last = digitName(size);
  return `Fill the grid so that every ${houses} holds each of 1 to 9 and A to ${last} once. A stands for 10, and ${last} for ${size}.`;
}
