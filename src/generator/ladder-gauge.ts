import type { Deadline } from '../engine/deadline.js';
import { type Ladder, pipelineFor } from '../engine/pipeline.js';
import { emptyCellsOf, spareBoard } from './draft.js';
import type { Gauge } from './gauges.js';
import type { Span } from './span.js';

/** People prefer the hard step to come while at least this share of the puzzle's empty cells is left. */
const EARLY_ENOUGH = 0.4;

export function ladderGauge(ladder: Ladder, { min, max }: Span, deadline: Deadline): Gauge {
  const pipeline = pipelineFor(ladder);
  return ({ tables, givens }) => {
    const board = spareBoard(tables).load(givens);
    const emptyAtStart = board.emptyCells;
    if (min > 0 && pipeline.start(board, { ceiling: min - 1, deadline }).run()) {
      return { miss: 0.9 - (0.1 * pipeline.level) / min };
    }
    const emptyAtStep = board.emptyCells;
    if (max < ladder.length - 1 && !pipeline.start(board, { ceiling: max, deadline }).run()) {
      const miss = pipeline.hardest === undefined ? 0.7 : 0.1 + (0.1 * board.emptyCells) / givens.length;
      return { miss, wantsGivens: true, unsolved: emptyCellsOf(board) };
    }
    return { miss: 0, blemish: Math.max(0, EARLY_ENOUGH * emptyAtStart - emptyAtStep) };
  };
}
