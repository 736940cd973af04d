import type { Deadline } from '../engine/deadline.js';
import type { Random } from '../engine/random.js';
import type { Draft, Drafter } from './draft.js';
import { nearbySolution, randomGrid } from './grid.js';
import { Reasoner } from './reasoner.js';
import type { Request } from './request.js';
import type { Orbit } from './symmetry.js';

/** Makes puzzles on a fixed pattern, by changing the digits that show through it. */
export class Stencil implements Drafter {
  private readonly reasoner: Reasoner;
  private readonly cells: number[];

  constructor(
    private readonly request: Request,
    private readonly pattern: readonly Orbit[],
    private readonly random: Random,
    private readonly deadline: Deadline,
  ) {
    this.reasoner = new Reasoner(request, deadline);
    this.cells = pattern.flat();
  }

  fresh(): Draft {
    return this.reasoner.examine(randomGrid(this.request, this.random, this.deadline), this.pattern);
  }

  vary(draft: Draft): Draft | undefined {
    const { random, cells } = this;
    const freed = random.shuffle(cells).slice(0, 1 + random.below(3));
    const solution = nearbySolution(draft, freed, random, this.deadline);
    return solution && this.reasoner.examine({ tables: draft.tables, solution }, this.pattern);
  }
}
