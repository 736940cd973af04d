import { countBits, lowestIndex, withoutLowest } from '../engine/bits.js';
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

class ExclusionSearch {
  private finds!: Finds<Exclusion>;
  /** Cell sets: the cells small enough to be witnesses, and those of them that see both of a pair. */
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
    const { candidates, tables } = finds.board;
    const { words, peerSets } = tables;
    const { small, shared } = this;
    small.fill(0);
    for (let cell = 0; cell < candidates.length; cell++) {
      if (candidates[cell] !== 0 && countBits(candidates[cell]) <= size) small[cell >> 5] |= 1 << cell;
    }
    for (let a = 0; a < candidates.length; a++) {
      if (candidates[a] === 0) continue;
      for (let b = 0; b < a; b++) {
        if (candidates[b] === 0) continue;
        let count = 0;
        for (let word = 0; word < words; word++) {
          shared[word] = small[word] & peerSets[a * words + word] & peerSets[b * words + word];
          count += countBits(shared[word]);
        }
        if (count < 2) continue;
        if (size === 3) this.tryThirds(b, a);
        else if (this.gatherWitnesses(a)) this.judge(b, a, NO_CELL);
      }
    }
  }

  /** The third cell is a small one that sees one of the other two. */
  private tryThirds(a: number, b: number): void {
    const { words, peerSets } = this.finds.board.tables;
    for (let word = 0; word < words; word++) {
      let thirds = this.small[word] & (peerSets[a * words + word] | peerSets[b * words + word]);
      for (; thirds !== 0; thirds = withoutLowest(thirds)) {
        const c = (word << 5) + lowestIndex(thirds);
        if (c !== a && c !== b && this.gatherWitnesses(c)) this.judge(a, b, c);
      }
    }
  }

  /** Lists the shared witnesses that also see this cell, and says whether there are enough. */
  private gatherWitnesses(cell: number): boolean {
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
    return count >= 2;
  }

  /** The digits that the last base cell cannot take once the others have taken these. */
  private barredAfter(taken: number): number {
    let barred = 0;
    for (let index = 0; index < this.witnessCount; index++) {
      const left = this.witnessDigits[index] & ~taken;
      if (left === 0) return -1;
      if (withoutLowest(left) === 0) barred |= left;
    }
    return barred;
  }

  private judge(a: number, b: number, c: number): void {
    const { finds } = this;
    const { candidates, tables } = finds.board;
    const abClash = tables.sees(a, b) ? -1 : 0;
    const acClash = c !== NO_CELL && tables.sees(a, c) ? -1 : 0;
    const bcClash = c !== NO_CELL && tables.sees(b, c) ? -1 : 0;
    let possibleA = 0;
    let possibleB = 0;
    let possibleC = 0;
    for (let xs = candidates[a]; xs !== 0; xs = withoutLowest(xs)) {
      const x = xs & -xs;
      let ys = candidates[b] & ~(x & abClash) & ~this.barredAfter(x);
      if (c === NO_CELL) {
        if (ys !== 0) possibleA |= x;
        possibleB |= ys;
        continue;
      }
      for (; ys !== 0; ys = withoutLowest(ys)) {
        const y = ys & -ys;
        const zs = candidates[c] & ~(x & acClash) & ~(y & bcClash) & ~this.barredAfter(x | y);
        if (zs === 0) continue;
        possibleA |= x;
        possibleB |= y;
        possibleC |= zs;
      }
    }
    finds.eliminateDigits(a, ~possibleA);
    finds.eliminateDigits(b, ~possibleB);
    if (c !== NO_CELL) finds.eliminateDigits(c, ~possibleC);
    if (!finds.close()) return;
    const witnesses = [...this.witnesses.subarray(0, this.witnessCount)];
    finds.describe({ bases: c === NO_CELL ? [a, b] : [a, b, c], witnesses }, witnesses.length);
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
