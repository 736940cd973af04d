import { countBits, lowestIndex, withoutLowest } from '../bits.js';
import {
  aloneInBox,
  aloneInRow,
  columnsOf,
  peersInBand,
  prepareBands,
  usablePlaces,
  WHOLE_BAND,
} from './bands.js';
import type { Tally } from './tally.js';

/*
 * Exact search for classic 9x9. Word `9 * band + digit - 1` of the state holds the digit's places in the band,
 * solved cells included. A set of words is a 27-bit mask too.
 */

/** After the digits' words come each band's unsolved cells, and then the words that have changed. */
const UNSOLVED = 27;
const CHANGED = 30;
const STATE_LENGTH = 31;
const ALL_WORDS = (1 << 27) - 1;
const CONTRADICTION = -1;
/** A run of dead ends this long is thrashing, which even the hardest proper puzzles do not come near. */
const PATIENCE = 4096;

const state = new Int32Array(STATE_LENGTH);
/** The alternative to each guess on the way here. */
const postponed = new Int32Array(81 * STATE_LENGTH);
const pairs = new Int32Array(3);
const solution = new Uint8Array(81);
let depth = 0;

/** 1 if the cells are not empty, without a branch. */
const isAny = (cells: number): number => -cells >>> 31;

/** Starts from each cell's digit mask. */
export function loadBitboard(options: Int32Array): void {
  prepareBands();
  for (let word = 0; word < CHANGED; word++) state[word] = WHOLE_BAND;
  for (let band = 0; band < 3; band++) {
    for (let spot = 0; spot < 27; spot++) {
      const digits = options[27 * band + spot];
      if (digits === 511) continue;
      for (let gone = 511 ^ digits; gone !== 0; gone = withoutLowest(gone)) {
        state[9 * band + lowestIndex(gone)] &= ~(1 << spot);
      }
    }
  }
  state[CHANGED] = ALL_WORDS;
  depth = 0;
}

/** Adds the solutions to the tally. If it gives up, it returns false, and `unsearched` has what is left. */
export function searchBitboard(tally: Tally): boolean {
  let deadEnds = 0;
  for (let ends = 0; ; ends++) {
    if ((ends & 255) === 0) tally.deadline.check();
    if (descend()) {
      tally.visit?.(readSolution());
      if (++tally.count >= tally.limit) return true;
      deadEnds = 0;
    }
    if (depth === 0) return true;
    if (++deadEnds > PATIENCE) return false;
    backtrack();
  }
}

/** The branches that the search has not entered, as each cell's digit mask. */
export function unsearched(): Int32Array[] {
  const branches: Int32Array[] = [];
  while (depth > 0) {
    backtrack();
    branches.push(Int32Array.from(solution, (_, cell) => digitsAt(Math.floor(cell / 27), cell % 27)));
  }
  return branches;
}

/** Deduces and guesses until the grid is solved or contradicts itself. */
function descend(): boolean {
  for (let changed = state[CHANGED]; ; ) {
    if (!settlePlaces(changed)) return false;
    if ((state[UNSOLVED] | state[UNSOLVED + 1] | state[UNSOLVED + 2]) === 0) return true;
    changed = placeNakedSingles(0) | placeNakedSingles(1) | placeNakedSingles(2);
    if (changed === CONTRADICTION) return false;
    if (changed === 0) changed = guess();
  }
}

/** Applies locked candidates and hidden singles to the changed words, and to those that this changes. */
function settlePlaces(words: number): boolean {
  for (let changed = words; changed !== 0; ) {
    const word = lowestIndex(changed);
    const places = usablePlaces(state[word]);
    if (places === 0) return false;
    const claimed = aloneInBox(columnsOf(places));
    const band = (word * 57) >> 9;
    changed |= strike(word + 9 - 27 * (band >> 1), claimed) | strike(word + 18 - 27 * isAny(band), claimed);
    const solved = aloneInRow(places) & state[UNSOLVED + band];
    if (solved !== 0) {
      state[UNSOLVED + band] ^= solved;
      for (let other = 9 * band; other < 9 * band + 9; other++) changed |= strike(other, solved);
    }
    state[word] = places;
    changed &= ~(1 << word);
  }
  return true;
}

/** Removes cells from a word, and returns the word as a set if that changed it. */
function strike(word: number, cells: number): number {
  const struck = state[word] & cells;
  state[word] ^= struck;
  return isAny(struck) << word;
}

/** Returns the words that changed, or `CONTRADICTION`. Notes the cells with two candidates on the way. */
function placeNakedSingles(band: number): number {
  let once = 0;
  let twice = 0;
  let thrice = 0;
  for (let word = 9 * band; word < 9 * band + 9; word++) {
    thrice |= twice & state[word];
    twice |= once & state[word];
    once |= state[word];
  }
  if (once !== WHOLE_BAND) return CONTRADICTION;
  pairs[band] = twice & ~thrice;
  const singles = state[UNSOLVED + band] & ~twice;
  if (singles === 0) return 0;
  let changed = 0;
  for (let word = 9 * band; word < 9 * band + 9; word++) {
    for (let rest = state[word] & singles; rest !== 0; rest = withoutLowest(rest)) {
      state[word] &= ~peersInBand(lowestIndex(rest));
      changed |= 1 << word;
    }
  }
  return changed;
}

/** Tries a digit in a cell with the fewest candidates, and postpones the rest. Returns the changed words. */
function guess(): number {
  const cell = (pairs[0] | pairs[1] | pairs[2]) === 0 ? narrowestCell() : busiestPair();
  const band = cell >> 5;
  const spot = cell & 31;
  let word = 9 * band;
  while ((state[word] & (1 << spot)) === 0) word++;

  const start = STATE_LENGTH * depth++;
  for (let index = 0; index < CHANGED; index++) postponed[start + index] = state[index];
  postponed[start + word] ^= 1 << spot;
  postponed[start + CHANGED] = 1 << word;
  state[word] &= ~peersInBand(spot);
  return 1 << word;
}

function backtrack(): void {
  const start = STATE_LENGTH * --depth;
  for (let index = 0; index < STATE_LENGTH; index++) state[index] = postponed[start + index];
}

/** The cell with two candidates that sees the most unsolved cells, as `32 * band + spot`. */
function busiestPair(): number {
  let best = 0;
  for (let band = 0; band < 3; band++) {
    for (let rest = pairs[band]; rest !== 0; rest = withoutLowest(rest)) {
      const spot = lowestIndex(rest);
      const seen = countBits(state[UNSOLVED + band] & peersInBand(spot));
      best = Math.max(best, (seen << 7) | (band << 5) | spot);
    }
  }
  return best & 127;
}

function narrowestCell(): number {
  let best = 0;
  let fewest = 10;
  for (let band = 0; band < 3; band++) {
    for (let rest = state[UNSOLVED + band]; rest !== 0 && fewest > 3; rest = withoutLowest(rest)) {
      const count = countBits(digitsAt(band, lowestIndex(rest)));
      if (count >= fewest) continue;
      fewest = count;
      best = (band << 5) | lowestIndex(rest);
    }
  }
  return best;
}

function digitsAt(band: number, spot: number): number {
  let digits = 0;
  for (let index = 0; index < 9; index++) digits |= ((state[9 * band + index] >> spot) & 1) << index;
  return digits;
}

function readSolution(): Uint8Array {
  for (let band = 0; band < 3; band++) {
    for (let digit = 1; digit <= 9; digit++) {
      const places = state[9 * band + digit - 1];
      solution[27 * band + lowestIndex(places)] = digit;
      solution[27 * band + lowestIndex(withoutLowest(places))] = digit;
      solution[27 * band + 31 - Math.clz32(places)] = digit;
    }
  }
  return solution;
}
