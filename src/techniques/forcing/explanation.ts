import type { Board } from '../../engine/board.js';
import type { Tables } from '../../engine/tables.js';
import type { Explanation, Link, Mark } from '../../engine/technique.js';
import { counted, digitName, list, numberWord } from '../../engine/words.js';
import { type Argument, ancestry, type Fact, innerArguments, premisesOf } from './argument.js';
import { placesOfChoice } from './graph.js';
import { assumptionOf, Narrator } from './narration.js';

/** Past these, a paragraph or a picture would hide more than it shows. The branches still tell everything. */
const MOST_NAMED = 8;
const MOST_LINKS = 40;

export function explainArgument(title: string, argument: Argument, { tables }: Board): Explanation {
  const narrator = new Narrator(tables);
  const { choices, cages } = premisesOf(argument);
  const cageCells = [...cages].flatMap((cage) => tables.cages[cage].cells);
  const facts = ancestry(argument.ends);
  const isChain = argument.form === 'cases' && facts.every(isPlainLink);
  return {
    title,
    look: look(argument, narrator, tables),
    reason:
      argument.form === 'cases' ? casesReason(argument, isChain, narrator) : netReason(argument, narrator),
    cells: [...[...choices].filter((choice) => choice < tables.cellCount), ...cageCells],
    places: [...choices]
      .filter((choice) => choice >= tables.cellCount)
      .map((choice) => placesOfChoice(tables, choice)),
    cages: [...cages],
    marks: marksOf(facts),
    links: linksOf(facts),
    notation: isChain ? argument.ends.map((end) => eureka(ancestry([end]), tables)).join(' || ') : undefined,
    branches: narrator.branches(argument),
  };
}

const isPlainLink = ({ cause, parents }: Fact): boolean =>
  cause.kind === 'assumed' || cause.kind === 'rival' || (cause.kind === 'last' && parents.length === 1);

function look({ choice, ends }: Argument, narrator: Narrator, tables: Tables): string {
  if (choice === undefined) {
    return `Try out the candidates of ${tables.cellNames[assumptionOf(ends).cell]}, and follow what each forces.`;
  }
  const options = choice < tables.cellCount ? 'candidate of' : 'place for';
  return `Follow each ${options} ${narrator.choice(choice)} in turn, and look for a result that they share.`;
}

function casesReason(argument: Argument, isChain: boolean, narrator: Narrator): string {
  const cases = argument.ends.map((end) => {
    const facts = ancestry([end]);
    const start = narrator.claim(assumptionOf([end]));
    if (facts.length === 1) return `One case is that ${start}.`;
    if (!isChain)
      return `If ${start}, ${route(
        facts.filter((fact) => fact !== end),
        narrator,
      )} ${narrator.claim(end.claim)}.`;
    return `If ${start}, then ${facts
      .slice(1)
      .map((fact) => link(fact, narrator))
      .join(', so ')}.`;
  });
  const whichever = cases.length === 2 ? 'Either way' : 'In every case';
  return `${narrator.alternatives(argument)}. ${cases.join(' ')} ${whichever}, ${narrator.claim(argument.conclusion)}.`;
}

function link({ claim, cause }: Fact, narrator: Narrator): string {
  if (cause.kind !== 'last') return narrator.claim(claim);
  const why =
    cause.choice === claim.cell
      ? 'its other candidate'
      : `the other place for ${narrator.choice(cause.choice)}`;
  return `${narrator.claim(claim)} (${why})`;
}

function netReason(argument: Argument, narrator: Narrator): string {
  const [stated, denied] = argument.ends;
  const facts = ancestry([...stated.parents, denied]);
  const inner = innerArguments(argument).length;
  const { size } = premisesOf(argument).cages;
  const sentences = [
    `Suppose ${narrator.claim(assumptionOf(facts))}, and follow the singles that this forces${size > 0 ? ', minding the cage sums' : ''}.`,
    inner > 0
      ? `Where they run out, test other candidates in the same way: ${numberWord(inner)} of them ${inner === 1 ? 'fails' : 'fail'}.`
      : '',
    `Then ${route(facts, narrator)} ${narrator.impasse(argument)}.`,
    `That is impossible, so ${narrator.claim(argument.conclusion)}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** The digits that a branch forces, as words that lead up to its end. */
function route(facts: readonly Fact[], narrator: Narrator): string {
  const forced = facts.filter(({ cause }) => cause.kind === 'last').map(({ claim }) => narrator.claim(claim));
  if (forced.length === 0) return 'at once';
  if (forced.length <= MOST_NAMED) return `${list(forced)}, and so`;
  return `${forced.slice(0, 3).join(', ')}, and after ${counted(forced.length - 3, 'more placement')}`;
}

/** "(1)r5c5 - (1=4)r5c8 - (4)r2c8" */
function eureka(chain: readonly Fact[], { cellNames }: Tables): string {
  let text = '';
  for (let index = 0; index < chain.length; index++) {
    const { cell, digit, on } = chain[index].claim;
    const next = chain[index + 1]?.claim;
    const withinCell = !on && next?.cell === cell;
    if (index > 0) text += on ? ' = ' : ' - ';
    text += `(${digitName(digit)}${withinCell ? `=${digitName(next.digit)}` : ''})${cellNames[cell]}`;
    if (withinCell) index++;
  }
  return text;
}

/** Where branches disagree about a candidate, it shows as on. The assumptions stand out from the rest. */
function marksOf(facts: readonly Fact[]): Mark[] {
  const mark = ({ claim: { cell, digit, on } }: Fact): Mark => ({ cell, digit, role: on ? 'on' : 'off' });
  return [...facts.filter(({ claim }) => !claim.on), ...facts.filter(({ claim }) => claim.on)].map(mark);
}

function linksOf(facts: readonly Fact[]): Link[] {
  const links = facts.flatMap(({ claim, cause, parents }): Link[] => {
    if ((cause.kind !== 'rival' && cause.kind !== 'last') || parents.length === 0) return [];
    return [{ from: parents.map((parent) => parent.claim), to: [claim], strong: claim.on }];
  });
  return links.length > MOST_LINKS ? [] : links;
}
