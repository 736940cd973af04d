import type { Deadline } from '../engine/deadline.js';
import type { Random } from '../engine/random.js';
import { drawCages, withCages } from './cages.js';
import type { Draft, Drafter, Verdict } from './draft.js';
import { randomGrid } from './grid.js';
import { neighboursOf } from './neighbours.js';
import { Reasoner } from './reasoner.js';
import type { Request } from './request.js';

/** Makes killers by redrawing cages. The givens stay as they are: none, unless a pattern names some. */
export class Cager implements Drafter {
  private readonly reasoner: Reasoner;

  constructor(
    private readonly request: Request,
    private readonly random: Random,
    private readonly deadline: Deadline,
  ) {
    this.reasoner = new Reasoner(request, deadline);
  }

  fresh(): Draft {
    const grid = randomGrid(this.request, this.random, this.deadline);
    return this.reasoner.examine(grid, this.request.shape.pattern ?? []);
  }

  /** Redraws a few adjoining cages, where the solver got stuck if it did. */
  vary(draft: Draft, { unsolved }: Verdict): Draft {
    const { random } = this;
    const { size, cellCount, cages, cageOf } = draft.tables;
    const redrawn = new Set([cages[cageOf[unsolved ? random.pick(unsolved) : random.below(cellCount)]]]);
    const area = (): number[] => [...redrawn].flatMap((cage) => cage.cells);
    for (let more = 2 + random.below(3); more > 0; more--) {
      redrawn.add(cages[cageOf[random.pick(neighboursOf(random.pick(area()), size))]]);
    }
    const kept = cages.filter((cage) => !redrawn.has(cage)).map((cage) => cage.cells);
    const grid = withCages(draft, [...kept, ...drawCages(draft, area(), random)]);
    return this.reasoner.examine(grid, this.request.shape.pattern ?? []);
  }
}
