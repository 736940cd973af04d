import { Deadline } from '../engine/deadline.js';
import { TimeoutError } from '../engine/errors.js';
import { Random } from '../engine/random.js';
import { Cager } from './cager.js';
import { Digger } from './digger.js';
import { type Drafter, recordOf, type Ungraded } from './draft.js';
import { Grids } from './grids.js';
import { judgeFor } from './judge.js';
import { Reasoner } from './reasoner.js';
import type { Request } from './request.js';
import { shortfall } from './shortfall.js';
import { Steering } from './steer.js';
import { Stencil } from './stencil.js';

/** The search for one puzzle of a sequence, in steps short enough for a caller to pause between. */
export class PuzzleSearch {
  private readonly deadline: Deadline;
  private readonly steering: Steering;

  constructor(
    private readonly request: Request,
    index: number,
    redraw: number,
  ) {
    this.deadline = new Deadline(request.timeout);
    const drafter = drafterFor(request, new Random(request.seed, index, redraw), this.deadline);
    this.steering = new Steering(drafter, judgeFor(request, this.deadline), request.plan.patience);
  }

  /** Returns the puzzle once it is found. Throws a `TimeoutError` that says what came closest. */
  step(): Ungraded | undefined {
    try {
      this.deadline.check();
      if (this.steering.drafts >= this.request.plan.mostDrafts) throw new TimeoutError();
      const draft = this.steering.step();
      return draft && recordOf(draft);
    } catch (error) {
      throw error instanceof TimeoutError ? new TimeoutError(shortfall(this.request, this.steering)) : error;
    }
  }
}

function drafterFor(request: Request, random: Random, deadline: Deadline): Drafter {
  const { drafter } = request.plan;
  const grids = new Grids(request, random, deadline);
  const reasoner = new Reasoner(request, deadline);
  if (drafter === 'digger') return new Digger(request, random, grids, reasoner);
  return new (drafter === 'cager' ? Cager : Stencil)(request.shape.pattern ?? [], random, grids, reasoner);
}
