import {
  countBits,
  hasDigit,
  lowestDigit,
  lowestIndex,
  oneIfAny,
  oneIfAtMost,
  oneIfSingle,
  withoutLowest,
} from '../engine/bits.js';
import type { Board } from '../engine/board.js';
import { type Effect, effectCell, effectDigit } from '../engine/effects.js';
import type { Finds } from '../engine/finds.js';
import { perTables } from '../engine/tables.js';
import type { Explanation, Technique } from '../engine/technique.js';
import { digitName, list, numberWord } from '../engine/words.js';
import { choicesIn } from './wording.js';

/**
 * Aligned exclusion, for the SE scale. Two or three base cells cannot take a combination of digits that would
 * empty a witness, a small cell that sees them all. A candidate that is in no possible combination goes.
 */
interface Exclusion {
  bases: number[];
  witnesses: number[];
}

export const alignedPair: Technique<Exclusion> = {
  id: 'aligned-pair-exclusion',
  name: 'Aligned Pair Exclusion',
  idea: 'A candidate is false if every way of filling a second cell along with it would empty a cell that sees both.',
  find: (board, finds) => searchOf(board.tables).run(finds, 2),
  explain: explainExclusion,
};

export const alignedTriple: Technique<Exclusion> = {
  id: 'aligned-triple-exclusion',
  name: 'Aligned Triple Exclusion',
  idea: 'A candidate is false if every way of filling two more cells along with it would empty a cell that sees all three.',
  find: (board, finds) => searchOf(board.tables).run(finds, 3),
  explain: explainExclusion,
};

const NO_CELL = -1;

/**
 * Takes each cell, or each pair of cells, as the partners, and works out which digits would leave them no
 * combination. Few would, so few cells need trying as the remaining base, the target.
 */
class ExclusionSearch {
  private finds!: Finds<Exclusion>;
  private first = NO_CELL;
  private second = NO_CELL;
  /** Cell sets: the cells small enough to be witnesses, and those of them that see the partners. */
  private readonly small: Int32Array;
  private readonly shared: Int32Array;
  private readonly witnesses: Int32Array;
  private readonly witnessDigits: Int32Array;
  private witnessCount = 0;

  constructor(words: number) {
    this.small = new Int32Array(words);
    this.shared = new Int32Array(words);
    this.witnesses = new Int32Array(32 * words);
    this.witnessDigits = new Int32Array(32 * words);
  }

  run(finds: Finds<Exclusion>, size: number): void {
    this.finds = finds;
    const { candidates } = finds.board;
    const { small } = this;
    for (let word = 0; word < small.length; word++) small[word] = 0;
    for (let cell = 0; cell < candidates.length; cell++) {
      small[cell >> 5] |=
        (oneIfAny(candidates[cell]) & oneIfAtMost(countBits(candidates[cell]), size)) << cell;
    }
    for (let first = 0; first < candidates.length; first++) {
      if (candidates[first] === 0) continue;
      if (size === 2) this.tryPartners(first, NO_CELL);
      for (let second = 0; size === 3 && second < first; second++) {
        if (candidates[second] !== 0) this.tryPartners(first, second);
      }
    }
  }

  private tryPartners(first: number, second: number): void {
    const { words, peerSets } = this.finds.board.tables;
    const other = second === NO_CELL ? first : second;
    let count = 0;
    for (let word = 0; word < words; word++) {
      this.shared[word] = this.small[word] & peerSets[first * words + word] & peerSets[other * words + word];
      count += countBits(this.shared[word]);
    }
    if (count < 2) return;
    this.first = first;
    this.second = second;
    this.gatherWitnesses(first);
    for (let digits = this.excludedDigits(-1, -1); digits !== 0; digits = withoutLowest(digits)) {
      this.tryTargets(lowestDigit(digits));
    }
  }

  private tryTargets(digit: number): void {
    const { finds, first, second } = this;
    const { tables, digitSets } = finds.board;
    for (let word = 0; word < tables.words; word++) {
      for (
        let cells = digitSets[(digit - 1) * tables.words + word];
        cells !== 0;
        cells = withoutLowest(cells)
      ) {
        const target = (word << 5) + lowestIndex(cells);
        if (target === first || target === second || this.gatherWitnesses(target) < 2) continue;
        const seesSecond = second !== NO_CELL && tables.sees(target, second);
        const excluded = this.excludedDigits(tables.sees(target, first) ? -1 : 0, seesSecond ? -1 : 0);
        if (!hasDigit(excluded, digit) || (second !== NO_CELL && !this.isTriple(target, first, second)))
          continue;
        finds.eliminate(target, digit);
        if (!finds.close()) continue;
        const bases = second === NO_CELL ? [target, first] : [target, second, first];
        finds.describe(
          { bases, witnesses: [...this.witnesses.subarray(0, this.witnessCount)] },
          this.witnessCount,
        );
      }
    }
  }

  /** The scale asks that one of three bases be small and see another of them. */
  private isTriple(a: number, b: number, c: number): boolean {
    return this.isThird(a, b, c) || this.isThird(b, c, a) || this.isThird(c, a, b);
  }

  private isThird(cell: number, a: number, b: number): boolean {
    const { tables } = this.finds.board;
    return (this.small[cell >> 5] & (1 << cell)) !== 0 && (tables.sees(cell, a) || tables.sees(cell, b));
  }

  /** Lists the shared witnesses that also see this cell, and returns their number. */
  private gatherWitnesses(cell: number): number {
    const { candidates, tables } = this.finds.board;
    let count = 0;
    for (let word = 0; word < tables.words; word++) {
      let rest = this.shared[word] & tables.peerSets[cell * tables.words + word];
      for (; rest !== 0; rest = withoutLowest(rest)) {
        const witness = (word << 5) + lowestIndex(rest);
        this.witnesses[count] = witness;
        this.witnessDigits[count++] = candidates[witness];
      }
    }
    this.witnessCount = count;
    return count;
  }

  /** The digits that no combination of the partners leaves to a target. A clash is -1 for a partner that it sees. */
  private excludedDigits(firstClash: number, secondClash: number): number {
    const { first, second } = this;
    const { candidates, tables } = this.finds.board;
    const partnersClash = second !== NO_CELL && tables.sees(first, second) ? -1 : 0;
    let excluded = tables.allDigits;
    for (let xs = candidates[first]; xs !== 0 && excluded !== 0; xs = withoutLowest(xs)) {
      const x = xs & -xs;
      if (second === NO_CELL) {
        excluded &= (x & firstClash) | this.barredAfter(x);
        continue;
      }
      for (let ys = candidates[second] & ~(x & partnersClash); ys !== 0; ys = withoutLowest(ys)) {
        const y = ys & -ys;
        excluded &= (x & firstClash) | (y & secondClash) | this.barredAfter(x | y);
      }
    }
    return excluded;
  }

  /** The digits that would empty a witness once the partners have taken these: all, if one is empty already. */
  private barredAfter(taken: number): number {
    let barred = 0;
    for (let index = 0; index < this.witnessCount; index++) {
      const left = this.witnessDigits[index] & ~taken;
      barred |= (left & -oneIfSingle(left)) | (oneIfAny(left) - 1);
    }
    return barred;
  }
}

const searchOf = perTables(({ words }) => new ExclusionSearch(words));

function explainExclusion(
  { bases, witnesses }: Exclusion,
  board: Board,
  effects: readonly Effect[],
): Explanation {
  const { tables } = board;
  const withChoices = (cells: number[]): string =>
    list(cells.map((cell) => `${tables.cellNames[cell]} (${choicesIn(board, cell)})`));
  const doomed = effects.map((it) => `${digitName(effectDigit(it))} in ${tables.cellNames[effectCell(it)]}`);
  return {
    title: `Aligned ${bases.length === 2 ? 'Pair' : 'Triple'} Exclusion`,
    look: `List the ways to fill ${tables.cellList(bases)} together.`,
    reason:
      `Try every way to fill ${withChoices(bases)}. All ${numberWord(bases.length)} see ${withChoices(witnesses)}. ` +
      `Each way that puts ${list(doomed, 'or')} repeats a digit in a house, or leaves one of those cells with nothing.`,
    cells: [...bases, ...witnesses],
  };
}
