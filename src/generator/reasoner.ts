import { countBits } from '../engine/bits.js';
import type { Board } from '../engine/board.js';
import type { Deadline } from '../engine/deadline.js';
import { withinBudget } from '../engine/exact/budget.js';
import { hasOneSolution } from '../engine/exact/search.js';
import { Pipeline } from '../engine/pipeline.js';
import { type Draft, draftOf, emptyCellsOf, type Grid, spareBoard } from './draft.js';
import type { Request } from './request.js';
import type { Orbit } from './symmetry.js';
import { topOf } from './target.js';

/** The deadline checks that one search may take. Counting work, not time, keeps results reproducible. */
const SEARCH_BUDGET = 16;

/**
 * The means of proving that a draft has one solution, no dearer than its target calls for. A solve by
 * techniques that do not assume one solution is a proof in itself, and has the merit of staying under a ceiling.
 */
export class Reasoner {
  private readonly pipeline: Pipeline;
  private readonly singles: number;
  private readonly ceiling: number;
  private readonly budget: number;

  constructor(
    { target: { ladder, levels }, shape }: Request,
    private readonly deadline: Deadline,
  ) {
    const wanted = levels?.max ?? ladder.length;
    this.pipeline = new Pipeline(ladder.filter(({ technique }) => !technique.assumesOneSolution));
    this.ceiling = Math.min(wanted, topOf(ladder, 'hard'));
    this.singles = Math.min(wanted, topOf(ladder, 'easy'));
    if (shape.minimal) this.budget = Infinity;
    else this.budget = wanted > this.ceiling ? SEARCH_BUDGET : 0;
  }

  placeSingles(board: Board): void {
    this.start(board, this.singles).run();
  }

  /** Applies techniques until none is left, or until enough is known. */
  deduce(board: Board, isEnough: () => boolean = () => false): void {
    const pipeline = this.start(board, this.ceiling);
    while (!isEnough() && pipeline.next() !== undefined) pipeline.finds.apply();
  }

  /** The answer of a search, unless it would take more work than is allowed. */
  search<Answer>(work: (budget: Deadline) => Answer): Answer | undefined {
    return this.budget === 0 ? undefined : withinBudget(this.budget, this.deadline, work);
  }

  /** The draft in which these orbits are given, with the doubt that is left about its solution. */
  examine(grid: Grid, orbits: readonly Orbit[]): Draft {
    const draft = draftOf(grid, orbits);
    const board = spareBoard(grid.tables).load(draft.givens);
    this.deduce(board);
    if (board.emptyCells === 0 || this.search((budget) => hasOneSolution(board, budget))) return draft;
    const doubt = board.candidates.reduce((sum, digits) => sum + countBits(digits), 0);
    return { ...draft, doubt, unsolved: emptyCellsOf(board) };
  }

  private start(board: Board, ceiling: number): Pipeline {
    return this.pipeline.start(board, { floor: ceiling, ceiling, deadline: this.deadline });
  }
}
