import { type Draft, freeze, produce } from 'immer';
import { digitsOf, range } from '../engine/bits.js';
import { boardOf } from '../engine/board-of.js';
import { checkPuzzle, type PuzzleRecord } from '../engine/puzzle.js';
import type { Rules } from '../engine/rules.js';
import { cellIndex, type Step } from '../engine/step.js';
import { tablesFor } from '../engine/tables.js';

/** A moment in a solve. It never changes, so keeping earlier positions is all that replay and undo need. */
export interface Position {
  readonly size: number;
  readonly rules?: Rules;
  /** Each cell's given, or 0, row by row. */
  readonly givens: readonly number[];
  /** Each cell's digit, given or placed, or 0. */
  readonly values: readonly number[];
  readonly candidates: readonly (readonly number[])[];
}

/** The position that a record describes, with every candidate that it leaves open pencilled in. */
export function startPosition(record: PuzzleRecord): Position {
  const puzzle = checkPuzzle(record);
  const board = boardOf(puzzle);
  return freeze({
    size: puzzle.tables.size,
    rules: puzzle.tables.rules,
    givens: [...puzzle.givens],
    values: [...board.values],
    candidates: Array.from(board.candidates, digitsOf),
  });
}

/** The position after a step. Placing a digit also removes it from the cell's peers. */
export function applyStep(position: Position, step: Pick<Step, 'placements' | 'eliminations'>): Position {
  const { size, rules } = position;
  const tables = tablesFor(size, rules);
  return produce(position, (draft: Draft<Position>) => {
    const erase = (cell: number, digit: number): void => {
      if (!position.candidates[cell].includes(digit)) return;
      draft.candidates[cell] = draft.candidates[cell].filter((other) => other !== digit);
    };
    for (const target of step.eliminations) erase(cellIndex(target, size), target.digit);
    for (const target of step.placements) {
      const cell = cellIndex(target, size);
      draft.values[cell] = target.digit;
      draft.candidates[cell] = [];
      for (const peer of range(size * size)) if (tables.sees(cell, peer)) erase(peer, target.digit);
    }
  });
}
