import type { Tables } from '../engine/tables.js';
import type { Orbit } from './symmetry.js';

/** About this share of the cells is given by the time that singles solve a grid. */
const SOLVABLE_SHARE = 0.36;

/**
 * Moves to the back those orbits that would crowd a row, column or box beyond its share of `count` givens.
 * Digging takes from the back first, so what stays is spread over the grid.
 */
export function spreadOut(tables: Tables, orbits: readonly Orbit[], count: number): Orbit[] {
  const share = Math.max(count / tables.cellCount, SOLVABLE_SHARE);
  const most = Math.ceil(share * tables.size);
  const loads = new Uint8Array(tables.houseCount);
  const front: Orbit[] = [];
  const back: Orbit[] = [];
  const isCrowded = (cell: number): boolean =>
    Math.max(loads[tables.rowOf(cell)], loads[tables.columnOf(cell)], loads[tables.boxOf(cell)]) >= most;
  for (const orbit of orbits) {
    if (orbit.some(isCrowded)) {
      back.push(orbit);
      continue;
    }
    front.push(orbit);
    for (const cell of orbit) {
      loads[tables.rowOf(cell)]++;
      loads[tables.columnOf(cell)]++;
      loads[tables.boxOf(cell)]++;
    }
  }
  return front.concat(back);
}
