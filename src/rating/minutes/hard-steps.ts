import { countBits } from '../../engine/bits.js';
import type { Board } from '../../engine/board.js';
import type { Deadline } from '../../engine/deadline.js';
import { Pipeline } from '../../engine/pipeline.js';
import type { Grade } from '../../engine/records.js';
import { standardLadder } from '../standard-ladder.js';

/** How long a search for each grade's patterns takes, relative to one for pointing. Assumed, not fitted. */
const SEARCH_COST: Record<Grade, number> = { easy: 0, medium: 1, hard: 2, expert: 3, master: 5, extreme: 10 };

/** The cost of all that is left of a puzzle once it needs the ladder's last resort. */
const LAST_RESORT_COST = 100;

/** What a player does with no move in view: climbs the standard ladder until a rung works. */
export class HardSteps {
  /** Set when only the ladder's last resort would go further. That is too slow to run, so it is only priced. */
  areExhausted = false;

  private readonly pipeline = new Pipeline(standardLadder.filter((rung) => !rung.technique.alwaysProgresses));

  start(board: Board, deadline: Deadline): void {
    this.pipeline.start(board, { deadline });
    this.areExhausted = false;
  }

  /** Applies the easiest rung that works, and returns how hard it was to find. */
  take(): number {
    const { finds } = this.pipeline;
    const { board } = finds;
    const { emptyCells } = board;
    const rung = this.pipeline.next();
    if (rung === undefined) {
      this.areExhausted = true;
      return LAST_RESORT_COST * emptyCells;
    }
    const before = countCandidates(board);
    finds.apply();
    const scarcity = 1 + 1 / (before - countCandidates(board));
    return SEARCH_COST[rung.grade] * emptyCells * scarcity;
  }
}

function countCandidates({ candidates }: Board): number {
  let count = 0;
  for (let cell = 0; cell < candidates.length; cell++) count += countBits(candidates[cell]);
  return count;
}
