import { match } from 'ts-pattern';
import type { Tables } from '../../engine/tables.js';
import type { Branch } from '../../engine/technique.js';
import { capitalised, digitList, digitName, list } from '../../engine/words.js';
import { type Argument, ancestry, type Claim, type Fact } from './argument.js';
import { placesOfChoice } from './graph.js';

/** Tells an argument as a tree of sentences. */
export class Narrator {
  constructor(private readonly tables: Tables) {}

  /** "r1c2 is not 5" */
  claim({ cell, digit, on }: Claim): string {
    return `${this.tables.cellNames[cell]} is ${on ? '' : 'not '}${digitName(digit)}`;
  }

  /** "r1c2", or "5 in row 1". */
  choice(choice: number): string {
    const { tables } = this;
    if (choice < tables.cellCount) return tables.cellNames[choice];
    const { house, digit } = placesOfChoice(tables, choice);
    return `${digitName(digit)} in ${tables.houses[house].name}`;
  }

  /** "r1c2 must be 3, 5 or 7": what makes the cases complete. */
  alternatives({ choice, ends }: Argument): string {
    const { tables } = this;
    const starts = ends.map((end) => assumptionOf([end]));
    if (choice === undefined) return `Either ${this.claim(starts[0])} or it is not`;
    if (choice < tables.cellCount)
      return `${tables.cellNames[choice]} must be ${this.members(choice, starts)}`;
    const { house, digit } = placesOfChoice(tables, choice);
    return `In ${tables.houses[house].name}, ${digitName(digit)} must go in ${this.members(choice, starts)}`;
  }

  /** "r1c2 has no candidate left": how a contradiction shows itself. */
  impasse({ ends: [{ claim, cause }] }: Argument): string {
    const { tables } = this;
    if (cause.kind !== 'last')
      return `${tables.cellNames[claim.cell]} cannot be ${digitName(claim.digit)} after all`;
    if (cause.choice < tables.cellCount) return `${this.choice(cause.choice)} has no candidate left`;
    const { house, digit } = placesOfChoice(tables, cause.choice);
    return `${tables.houses[house].name} has no place left for ${digitName(digit)}`;
  }

  /** One branch for each assumption. */
  branches(argument: Argument): Branch[] {
    if (argument.form === 'contradiction') return [this.contradiction(argument)];
    return argument.ends.map((end) => ({
      text: `Suppose ${this.claim(assumptionOf([end]))}.`,
      branches: [...this.lines(ancestry([end])), ...this.directConsequence(end)],
    }));
  }

  private contradiction(argument: Argument): Branch {
    const [stated, denied] = argument.ends;
    const { cause } = stated;
    const grounds = cause.kind === 'last' ? [...stated.parents, denied] : [denied];
    const ending =
      cause.kind === 'last'
        ? `${this.exclusions(cause.choice, grounds)}, so ${this.impasse(argument)}`
        : `So ${this.impasse(argument)}${this.aside(denied)}`;
    return {
      text: `Suppose ${this.claim(assumptionOf(grounds))}.`,
      branches: [...this.lines(ancestry(grounds)), { text: `${ending}: a contradiction.` }],
    };
  }

  /** A rival that is off gets no line of its own: it is mentioned where it is used. */
  private lines(facts: readonly Fact[]): Branch[] {
    const told = new Set<Fact>();
    return facts.flatMap((fact): Branch | [] => {
      if (told.has(fact)) return [];
      const together = fact.claim.on ? [fact] : facts.filter(({ cause }) => cause === fact.cause);
      for (const other of together) told.add(other);
      const claims = together.map(({ claim }) => claim);
      return match(fact.cause)
        .returnType<Branch | []>()
        .with({ kind: 'assumed' }, { kind: 'rival' }, () => [])
        .with({ kind: 'last' }, ({ choice }) => ({
          text: `${this.exclusions(choice, fact.parents)}, so ${this.claim(fact.claim)}.`,
        }))
        .with({ kind: 'cage' }, ({ cage }) => {
          const { name, sum } = this.tables.cages[cage];
          return {
            text: `${capitalised(name)} can no longer add up to ${sum} with ${this.candidates(claims, 'or')}.`,
          };
        })
        .with({ kind: 'pattern' }, ({ name, choices }) => {
          const where = list(choices.map((choice) => this.choice(choice)));
          return { text: `${name} (${where}) now rules out ${this.candidates(claims, 'and')}.` };
        })
        .with({ kind: 'argument' }, ({ argument }) => this.innerArgument(argument, claims))
        .exhaustive();
    });
  }

  private innerArgument(argument: Argument, claims: readonly Claim[]): Branch {
    const why =
      argument.form === 'contradiction'
        ? 'The opposite leads to a contradiction.'
        : `${this.alternatives(argument)}, and each case leads there.`;
    const consequence = argument.conclusion.on ? `, which rules out ${this.candidates(claims, 'and')}` : '';
    return {
      text: `Now ${this.claim(argument.conclusion)}${consequence}. ${why}`,
      branches: this.branches(argument),
    };
  }

  private directConsequence(end: Fact): Branch[] {
    return end.cause.kind === 'rival' ? [{ text: `So ${this.claim(end.claim)}${this.aside(end)}.` }] : [];
  }

  /** "r1c5 cannot be 5 (r1c2 is 5) or 7 (r4c5 is 7)" */
  private exclusions(choice: number, excluded: readonly Fact[]): string {
    const { tables } = this;
    const byReason = new Map<string, Claim[]>();
    for (const fact of excluded) {
      const reason = this.aside(fact);
      byReason.set(reason, [...(byReason.get(reason) ?? []), fact.claim]);
    }
    const parts = list(
      [...byReason].map(([reason, claims]) => this.members(choice, claims) + reason),
      'or',
    );
    if (choice < tables.cellCount) return `${tables.cellNames[choice]} cannot be ${parts}`;
    const { house, digit } = placesOfChoice(tables, choice);
    return `In ${tables.houses[house].name}, ${digitName(digit)} cannot go in ${parts}`;
  }

  /** Why a candidate is off, in brackets. */
  private aside({ cause, parents }: Fact): string {
    if (cause.kind === 'rival') return ` (${this.claim(parents[0].claim)})`;
    return cause.kind === 'assumed' ? ' (as supposed)' : ' (shown above)';
  }

  /** "3 or 5" for a cell's candidates; "r1c2 or r1c7" for a digit's places. */
  private members(choice: number, claims: readonly Claim[]): string {
    const { cellCount, cellNames } = this.tables;
    const names = claims.map(({ cell, digit }) => (choice < cellCount ? digitName(digit) : cellNames[cell]));
    return list(names, 'or');
  }

  /** "3 or 5 in r1c2 or 4 in r1c3" */
  private candidates(claims: readonly Claim[], conjunction: 'and' | 'or'): string {
    const parts = [...new Set(claims.map(({ cell }) => cell))].map((cell) => {
      const digits = claims.filter((claim) => claim.cell === cell).map(({ digit }) => digit);
      return `${digitList(
        digits.sort((a, b) => a - b),
        conjunction,
      )} in ${this.tables.cellNames[cell]}`;
    });
    return parts.join(`, ${conjunction} `);
  }
}

export function assumptionOf(ends: readonly Fact[]): Claim {
  const facts = ancestry(ends);
  return (facts.find(({ cause }) => cause.kind === 'assumed') ?? facts[0]).claim;
}
