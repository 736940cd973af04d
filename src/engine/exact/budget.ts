import { Deadline } from '../deadline.js';

class BudgetSpent extends Error {}

/**
 * A deadline that also runs out after a number of checks. Searches check at fixed intervals of work, so where
 * it runs out is the same on every machine.
 */
class Budget extends Deadline {
  constructor(
    private checksLeft: number,
    private readonly outer: Deadline,
  ) {
    super();
  }

  override check(): void {
    this.outer.check();
    if (--this.checksLeft < 0) throw new BudgetSpent();
  }
}

/** Runs searches that are worth only so much effort, and says whether they finished. */
export function withinBudget(checks: number, deadline: Deadline, work: (budget: Deadline) => void): boolean {
  try {
    work(new Budget(checks, deadline));
    return true;
  } catch (error) {
    if (error instanceof BudgetSpent) return false;
    throw error;
  }
}
