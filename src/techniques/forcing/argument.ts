import type { Candidate } from '../../engine/technique.js';

/** That a candidate is true (on) or false (off). */
export interface Claim extends Candidate {
  readonly on: boolean;
}

export const byPosition = (a: Claim, b: Claim): number => a.cell - b.cell || a.digit - b.digit;

export type SimplePattern = 'pointing' | 'claiming' | 'hidden-pair' | 'naked-pair' | 'x-wing';

export type Cause =
  | { readonly kind: 'assumed' }
  /** Its one parent is on, and cannot be true along with it. */
  | { readonly kind: 'rival' }
  /** All the other members of a choice are off. */
  | { readonly kind: 'last'; readonly choice: number }
  | { readonly kind: 'cage'; readonly cage: number }
  /** What is left of these choices forms a pattern. */
  | { readonly kind: 'pattern'; readonly pattern: SimplePattern; readonly choices: readonly number[] }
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

/** The facts with all their ancestors, each once and after its parents. */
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

/** The assumption behind the facts of one branch. */
export function assumptionOf(ends: readonly Fact[]): Claim {
  const facts = ancestry(ends);
  return (facts.find(({ cause }) => cause.kind === 'assumed') ?? facts[0]).claim;
}

/** How a contradiction shows itself, with the facts that bring it about. */
export type Impasse = { readonly facts: readonly Fact[] } & (
  | { readonly kind: 'cage'; readonly cage: number }
  | { readonly kind: 'choice'; readonly choice: number }
  | { readonly kind: 'denial' }
);

/** A candidate both on and off is more plainly a cage that does not add up, or a choice with nothing left. */
export function impasseOf({ ends: [stated, denied] }: Argument): Impasse {
  if (denied.cause.kind === 'cage' && denied.parents.includes(stated)) {
    return { kind: 'cage', cage: denied.cause.cage, facts: denied.parents };
  }
  if (stated.cause.kind !== 'last') return { kind: 'denial', facts: [denied] };
  return { kind: 'choice', choice: stated.cause.choice, facts: [...stated.parents, denied] };
}

interface Premises {
  readonly choices: Set<number>;
  readonly cages: Set<number>;
}

/** All that an argument relies on, inner arguments included. */
export function premisesOf(
  argument: Argument,
  premises: Premises = { choices: new Set(), cages: new Set() },
): Premises {
  if (argument.choice !== undefined) premises.choices.add(argument.choice);
  for (const { cause } of ancestry(argument.ends)) {
    if (cause.kind === 'last') premises.choices.add(cause.choice);
    if (cause.kind === 'cage') premises.cages.add(cause.cage);
    if (cause.kind === 'pattern') for (const choice of cause.choices) premises.choices.add(choice);
    if (cause.kind === 'argument') premisesOf(cause.argument, premises);
  }
  return premises;
}
