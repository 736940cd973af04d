import type { Candidate } from '../../engine/technique.js';

/** That a candidate is true (on) or false (off). */
export interface Claim extends Candidate {
  readonly on: boolean;
}

export type Cause =
  | { readonly kind: 'assumed' }
  /** Its one parent is on, and cannot be true along with it. */
  | { readonly kind: 'rival' }
  /** All the other members of a choice are off. */
  | { readonly kind: 'last'; readonly choice: number }
  | { readonly kind: 'cage'; readonly cage: number }
  /** A simple pattern, whose premises are these choices. */
  | { readonly kind: 'pattern'; readonly name: string; readonly choices: readonly number[] }
  /** A whole argument of its own, made in the position that the branch had reached. */
  | { readonly kind: 'argument'; readonly argument: Argument };

/** A claim made inside a branch, with what it follows from. */
export interface Fact {
  readonly claim: Claim;
  readonly cause: Cause;
  readonly parents: readonly Fact[];
}

/** A finished proof as plain data. It holds only what its conclusion depends on. */
export interface Argument {
  /**
   * A contradiction assumes the opposite of its conclusion, and its two ends are one candidate on and off.
   * Otherwise each end is the conclusion, reached in one case: a member of `choice`, or a candidate on or off.
   */
  readonly form: 'contradiction' | 'cases';
  readonly choice?: number;
  readonly ends: readonly Fact[];
  readonly conclusion: Claim;
}

/** The facts with all their ancestors, each once and after its parents. The assumption comes first. */
export function ancestry(ends: readonly Fact[]): Fact[] {
  const found = new Set<Fact>();
  const visit = (fact: Fact): void => {
    if (found.has(fact)) return;
    for (const parent of fact.parents) visit(parent);
    found.add(fact);
  };
  ends.forEach(visit);
  return [...found];
}

/** The arguments made inside this one's branches, but not those inside them. */
export function innerArguments({ ends }: Argument): Argument[] {
  const inner = ancestry(ends).flatMap(({ cause }) => (cause.kind === 'argument' ? cause.argument : []));
  return [...new Set(inner)];
}

/** As the SE scale counts: the statements behind each end, and those of each inner argument. */
export function statementCount(argument: Argument): number {
  const outer = argument.ends.reduce((sum, end) => sum + ancestry([end]).length, 0);
  return innerArguments(argument).reduce((sum, inner) => sum + statementCount(inner), outer);
}

/** The choices and cages that an argument relies on, those of inner arguments included. */
export function premisesOf(
  argument: Argument,
  premises = { choices: new Set<number>(), cages: new Set<number>() },
): { choices: Set<number>; cages: Set<number> } {
  if (argument.choice !== undefined) premises.choices.add(argument.choice);
  for (const { cause } of ancestry(argument.ends)) {
    if (cause.kind === 'last') premises.choices.add(cause.choice);
    if (cause.kind === 'cage') premises.cages.add(cause.cage);
    if (cause.kind === 'pattern') for (const choice of cause.choices) premises.choices.add(choice);
    if (cause.kind === 'argument') premisesOf(cause.argument, premises);
  }
  return premises;
}
