import type { PuzzleRecord } from '../engine/puzzle.js';
import type { Fault } from '../engine/records.js';
import type { Variant } from '../engine/rules.js';

export interface ReadOptions {
  /** The rules of puzzles that do not carry their own. */
  variants?: readonly Variant[];
}

/** One puzzle of an input, or one thing that should have been a puzzle. */
export interface Entry {
  /** When there is a fault, `puzzle` holds the offending text, cut short. */
  record: PuzzleRecord;
  /** Where it starts in the input, from 1. */
  line: number;
  /** Why it cannot be read. The message leaves the line to the caller. */
  fault?: Fault;
  /** The other columns of a table, by their headings. */
  columns?: Record<string, string>;
}

export function unreadable(text: string, line: number, message: string): Entry {
  return { record: { puzzle: text.slice(0, 100) }, line, fault: { status: 'unreadable', message } };
}
