import type { Deadline } from '../engine/deadline.js';
import { withinBudget } from '../engine/exact/budget.js';

/** The answer of a search, unless it takes more than so many deadline checks. */
export function answerWithin<Answer>(
  checks: number,
  deadline: Deadline,
  search: (budget: Deadline) => Answer,
): Answer | undefined {
  let answer: Answer | undefined;
  withinBudget(checks, deadline, (budget) => {
    answer = search(budget);
  });
  return answer;
}
