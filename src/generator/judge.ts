import type { Deadline } from '../engine/deadline.js';
import type { Draft, Verdict } from './draft.js';
import { type Gauge, gaugesFor, squash } from './gauges.js';
import type { Request } from './request.js';

/** Blemishes weigh less than the smallest miss. */
const BLEMISH_WEIGHT = 1e-4;

/**
 * Weighs drafts against a request. The gauges are read in order, up to the first that is not met, so a draft
 * that gets further is always the better, and the dear ratings are taken only of drafts that deserve them.
 */
export function judgeFor(request: Request, deadline: Deadline): (draft: Draft) => Verdict {
  const gauges: Gauge[] = gaugesFor(request, deadline);
  return (draft) => {
    let blemishes = 0;
    let wantsGivens = false;
    for (let index = 0; index < gauges.length; index++) {
      const reading = gauges[index](draft);
      wantsGivens ||= reading.wantsGivens ?? false;
      if (reading.miss > 0) {
        const miss = gauges.length - 1 - index + reading.miss;
        return { miss, score: miss, wantsGivens, unsolved: reading.unsolved };
      }
      blemishes += reading.blemish ?? 0;
    }
    return { miss: 0, score: BLEMISH_WEIGHT * squash(blemishes), wantsGivens };
  };
}
