import type { Board } from './board.js';

/** An effect is one placement or one elimination, packed into an integer. */
export type Effect = number;

const PLACES = 32;

export const elimination = (cell: number, digit: number): Effect => (cell << 6) | digit;
export const placement = (cell: number, digit: number): Effect => (cell << 6) | PLACES | digit;

export const effectCell = (effect: Effect): number => effect >> 6;
export const effectDigit = (effect: Effect): number => effect & 31;
export const isPlacement = (effect: Effect): boolean => (effect & PLACES) !== 0;

export function applyEffect(board: Board, effect: Effect): void {
  if (isPlacement(effect)) board.place(effectCell(effect), effectDigit(effect));
  else board.eliminate(effectCell(effect), effectDigit(effect));
}
