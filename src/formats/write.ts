import LZString from 'lz-string';
import { range } from '../engine/bits.js';
import { checkPuzzle, type PuzzleRecord } from '../engine/puzzle.js';

export function toLine({ puzzle, rules, placed, candidates }: PuzzleRecord): string {
  return rules || placed || candidates ? JSON.stringify({ puzzle, rules, placed, candidates }) : puzzle;
}

function rowsOf(record: PuzzleRecord): number[][] {
  const {
    givens,
    tables: { size },
  } = checkPuzzle(record);
  return range(size).map((row) => [...givens.subarray(row * size, (row + 1) * size)]);
}

export function toGrid(record: PuzzleRecord): string {
  return rowsOf(record)
    .map((row) => row.map((digit) => digit || '.').join(' '))
    .join('\n');
}

export function toIpuz(record: PuzzleRecord): string {
  return JSON.stringify({
    version: 'http://ipuz.org/v2',
    kind: ['http://ipuz.org/sudoku#1'],
    puzzle: rowsOf(record),
  });
}

export function toLink(record: PuzzleRecord): string {
  const grid = rowsOf(record).map((row) => row.map((value) => (value ? { value, given: true } : {})));
  return `https://sudokupad.app/fpuzzles${LZString.compressToBase64(JSON.stringify({ size: grid.length, grid }))}`;
}
