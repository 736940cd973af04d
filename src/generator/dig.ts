import type { Orbit } from './symmetry.js';

/** A position on the way to a known solution, and some sound way of reasoning about it. */
export interface Prover {
  /** Starts from the empty grid. */
  clear(): void;
  /** Fills the cells with their digits from the solution. */
  give(orbit: Orbit): void;
  /** Draws the cheap conclusions, and says whether they fill the grid. */
  settle(): boolean;
  /** Whether `settle` has filled these cells. */
  knows(orbit: Orbit): boolean;
  save(slot: number): void;
  restore(slot: number): void;
  /** Whether it can prove that these cells must hold their digits. The position is used up. */
  forces(orbit: Orbit): boolean;
}

/**
 * Takes orbits out of the full grid, last in the order first, for as long as the rest still force them and
 * at least `fewest` givens are left. Returns the orbits that stay.
 *
 * Most go without a test. Giving the orbits first to last shows which follow cheaply from earlier ones, and
 * leaves a saved position for each of the others, from which its test can start.
 */
export function dig(prover: Prover, order: readonly Orbit[], fewest: number): Orbit[] {
  const doubtful: Orbit[] = [];
  const spare: Orbit[] = [];
  let count = 0;
  let isSolved = false;
  prover.clear();
  for (const orbit of order) {
    if (isSolved || prover.knows(orbit)) {
      spare.push(orbit);
      continue;
    }
    prover.save(doubtful.length);
    doubtful.push(orbit);
    count += orbit.length;
    prover.give(orbit);
    isSolved = prover.settle();
  }

  const kept: Orbit[] = [];
  for (let slot = doubtful.length - 1; slot >= 0; slot--) {
    const orbit = doubtful[slot];
    if (count - orbit.length >= fewest && follows(prover, orbit, slot, kept)) count -= orbit.length;
    else kept.push(orbit);
  }
  for (let index = 0; count < fewest; index++) {
    kept.push(spare[index]);
    count += spare[index].length;
  }
  return kept;
}

function follows(prover: Prover, orbit: Orbit, slot: number, kept: readonly Orbit[]): boolean {
  prover.restore(slot);
  for (const other of kept) prover.give(other);
  return prover.forces(orbit);
}
