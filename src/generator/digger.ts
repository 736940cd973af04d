import type { Deadline } from '../engine/deadline.js';
import { countGivens } from '../engine/puzzle.js';
import type { Random } from '../engine/random.js';
import { BitboardProver } from './bitboard-prover.js';
import { dig } from './dig.js';
import { type Draft, type Drafter, draftOf, type Grid, type Verdict } from './draft.js';
import { nearbySolution, randomGrid } from './grid.js';
import { LogicProver } from './logic-prover.js';
import { type Lure, lured, lureFor } from './lures.js';
import { Reasoner } from './reasoner.js';
import type { Request } from './request.js';
import { spreadOut } from './spread.js';
import type { Orbit } from './symmetry.js';
import { topOf } from './target.js';

/** Makes puzzles by taking givens out of a full grid. Every draft has one solution. */
export class Digger implements Drafter {
  /** Absent where the bitboard serves better. */
  private readonly reasoner?: Reasoner;
  /** Drawn anew for each grid. */
  private lure?: Lure;

  constructor(
    private readonly request: Request,
    private readonly random: Random,
    private readonly deadline: Deadline,
  ) {
    const { layout, shape, target } = request;
    const staysEasy = !shape.minimal && (target.levels?.max ?? Infinity) <= topOf(target.ladder, 'easy');
    if (staysEasy || !layout.isClassic) this.reasoner = new Reasoner(request, deadline);
  }

  fresh(): Draft {
    const { request, random } = this;
    const grid = randomGrid(request, random, this.deadline);
    const fewest = this.firstCount();
    this.lure = lureFor(request.target, grid.tables, random);
    return this.dug(grid, spreadOut(grid.tables, random.shuffle([...request.shape.orbits]), fewest), fewest);
  }

  vary(draft: Draft, verdict: Verdict): Draft | undefined {
    const mayGrow = verdict.wantsGivens && !this.request.shape.minimal;
    return mayGrow && this.random.below(4) > 0 ? this.grown(draft, verdict) : this.swapped(draft);
  }

  /**
   * A puzzle that must be hard is dug to the end, and then gets back givens that leave it hard. Any other can
   * stop at its count.
   */
  private firstCount(): number {
    const { shape, target } = this.request;
    const counts = shape.clues ?? shape.usualClues;
    const mustBeHard = (target.levels?.min ?? 0) > 1 || (target.se ?? target.minutes) !== undefined;
    if (counts === undefined || shape.minimal || mustBeHard) return 0;
    return counts.min + this.random.below(counts.max - counts.min + 1);
  }

  /** With one more orbit given, where the solver got stuck if it did. */
  private grown(draft: Draft, { unsolved }: Verdict): Draft | undefined {
    const { orbits } = this.request.shape;
    const open = orbits.filter(
      (orbit) => draft.givens[orbit[0]] === 0 && (unsolved?.some((cell) => orbit.includes(cell)) ?? true),
    );
    if (open.length === 0) return undefined;
    const givens = draft.givens.slice();
    for (const cell of this.random.pick(open)) givens[cell] = draft.solution[cell];
    return { ...draft, givens };
  }

  /** With an orbit traded for others, and often with another of the solutions that its loss allows. */
  private swapped(draft: Draft): Draft | undefined {
    const { random } = this;
    const { orbits, clues, usualClues, minimal } = this.request.shape;
    const given = random.shuffle(orbits.filter((orbit) => draft.givens[orbit[0]] !== 0));
    const others = random.shuffle(orbits.filter((orbit) => draft.givens[orbit[0]] === 0));
    const dropped = given.splice(0, 1 + random.below(2));
    if (dropped.length === 0) return undefined;
    const moved =
      random.below(2) === 0 ? undefined : nearbySolution(draft, dropped.flat(), random, this.deadline);
    const grid = { tables: draft.tables, solution: moved ?? draft.solution };
    const fewest = minimal ? 0 : Math.min(countGivens(draft.givens), (clues ?? usualClues)?.min ?? 0);
    return this.dug(
      grid,
      moved ? [...given, ...dropped, ...others] : [...given, ...others, ...dropped],
      fewest,
    );
  }

  private dug(grid: Grid, order: readonly Orbit[], fewest: number): Draft {
    const { reasoner, lure } = this;
    const prover = reasoner ? new LogicProver(grid, reasoner) : new BitboardProver(grid.solution);
    return draftOf(grid, dig(prover, lure ? lured(order, lure, grid.solution) : order, fewest));
  }
}
