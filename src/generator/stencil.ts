import type { Random } from '../engine/random.js';
import type { Draft, Drafter } from './draft.js';
import type { Grids } from './grids.js';
import type { Reasoner } from './reasoner.js';
import type { Request } from './request.js';
import type { Orbit } from './symmetry.js';

/** Makes puzzles on a fixed pattern, by changing the digits that show through it. */
export class Stencil implements Drafter {
  private readonly pattern: readonly Orbit[];
  private readonly cells: number[];

  constructor(
    { shape }: Request,
    private readonly random: Random,
    private readonly grids: Grids,
    private readonly reasoner: Reasoner,
  ) {
    this.pattern = shape.pattern ?? [];
    this.cells = this.pattern.flat();
  }

  fresh(): Draft | undefined {
    const grid = this.grids.fresh();
    return grid && this.reasoner.examine(grid, this.pattern);
  }

  vary(draft: Draft): Draft | undefined {
    const { random, cells } = this;
    const freed = random.shuffle(cells).slice(0, 1 + random.below(3));
    const grid = this.grids.near(draft, freed);
    return grid && this.reasoner.examine(grid, this.pattern);
  }
}
