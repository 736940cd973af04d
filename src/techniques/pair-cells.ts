import { isPair } from '../engine/bits.js';
import type { Board } from '../engine/board.js';
import { perTables } from '../engine/tables.js';

const scratchOf = perTables(({ cellCount }) => ({ cells: new Int32Array(cellCount), count: 0 }));

/** The cells with exactly two candidates, in reading order. The list holds until the next call. */
export function pairCells({ tables, candidates }: Board): { cells: Int32Array; count: number } {
  const scratch = scratchOf(tables);
  let count = 0;
  for (let cell = 0; cell < candidates.length; cell++) {
    if (isPair(candidates[cell])) scratch.cells[count++] = cell;
  }
  scratch.count = count;
  return scratch;
}
