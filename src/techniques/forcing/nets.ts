import { countBits, isSingle, range } from '../../engine/bits.js';
import type { Board } from '../../engine/board.js';
import { Deadline } from '../../engine/deadline.js';
import type { Finds } from '../../engine/finds.js';
import { perTables, seatHouse, type Tables } from '../../engine/tables.js';
import type { Technique } from '../../engine/technique.js';
import { type Argument, statementCount } from './argument.js';
import { Branch, type Helper, type Lemma, lemmaOf } from './branch.js';
import { cageHelperOf } from './cage-helper.js';
import { explainArgument } from './explanation.js';
import { candidateOf, Graph, graphOf, off, on, report } from './graph.js';

/** A candidate that would lead to a contradiction is false. */
export const forcingNet: Technique<Argument> = {
  id: 'forcing-net',
  name: 'Forcing Net',
  idea: 'When a candidate, if it were true, would force singles that end in a contradiction, it is false.',
  find: findNets,
  explain: (argument, board) => explainArgument('Forcing Net', argument, board),
};

/**
 * With nets allowed inside nets to any depth, every false candidate can be refuted. So this looks no deeper
 * than it must, and reports only a few.
 */
export const nestedForcingNet: Technique<Argument> = {
  id: 'nested-forcing-net',
  name: 'Nested Forcing Net',
  idea: 'When a forcing net runs out of singles, further nets inside it can carry it on to a contradiction.',
  alwaysProgresses: true,
  find: findNestedNets,
  explain: (argument, board) => explainArgument('Nested Forcing Net', argument, board),
};

/** How many nested nets are found, for a log to choose from. */
const NESTED_FINDS = 6;

/** Follows assumptions with singles and cage sums, and with the nets of lesser depths where those run dry. */
class Net {
  readonly branch: Branch;
  private readonly helpers: Helper[];
  /** Candidates that are on in a branch which held up. Their own branches lie within it, so they hold up too. */
  private readonly safe: Uint8Array;
  private deadline = Deadline.never;

  constructor(
    readonly graph: Graph,
    shallower: readonly Net[],
  ) {
    this.branch = new Branch(graph);
    this.safe = new Uint8Array(graph.cells.length);
    this.helpers = shallower.map((inner) => (outer) => inner.help(outer, this.deadline));
    if (graph.tables.cages.length > 0) this.helpers.unshift(cageHelperOf(graph.tables));
  }

  /** Begins a search of the position that the graph now holds. */
  begin(deadline: Deadline): void {
    this.deadline = deadline;
    this.safe.fill(0, 0, this.graph.count);
  }

  refutes(candidate: number): boolean {
    const { branch, safe } = this;
    if (safe[candidate]) return false;
    if (candidate % 64 === 0) this.deadline.check();
    if (branch.refutes(on(candidate), this.helpers)) return true;
    for (let index = 0; index < branch.onCount; index++) safe[candidateOf(branch.ons[index])] = 1;
    return false;
  }

  private help(outer: Branch, deadline: Deadline): void {
    const graph = this.graph.load(outer.open);
    const justify = (candidate: number, open: Int32Array): Lemma => {
      this.branch.refutes(on(graph.load(open).counterpart(outer.graph, candidate)), this.helpers);
      return lemmaOf(this.branch.contradiction(), graph.tables);
    };
    this.begin(deadline);
    for (let candidate = 0; candidate < graph.count; candidate++) {
      if (this.refutes(candidate)) outer.ruleOut(outer.graph.counterpart(graph, candidate), justify);
    }
  }
}

const netsOf = perTables((tables) => [new Net(graphOf(tables), [])]);

function netAt(tables: Tables, depth: number): Net {
  const nets = netsOf(tables);
  while (nets.length <= depth) nets.push(new Net(new Graph(tables), [...nets]));
  return nets[depth];
}

function findNets(board: Board, finds: Finds<Argument>): void {
  const net = netAt(board.tables, 0);
  net.graph.read(board);
  if (findLoneMembers(net.graph, finds)) return;
  net.begin(finds.deadline);
  for (let candidate = 0; candidate < net.graph.count; candidate++) reportIfRefuted(net, candidate, finds);
}

function findNestedNets(board: Board, finds: Finds<Argument>): void {
  findNets(board, finds);
  for (let depth = 1; finds.isEmpty && depth < board.emptyCells; depth++) {
    const net = netAt(board.tables, depth);
    net.graph.read(board);
    net.begin(finds.deadline);
    let found = 0;
    for (const candidate of mostTellingFirst(net.graph)) {
      if (reportIfRefuted(net, candidate, finds) && ++found === NESTED_FINDS) break;
    }
  }
}

function reportIfRefuted(net: Net, candidate: number, finds: Finds<Argument>): boolean {
  if (!net.refutes(candidate)) return false;
  report(finds, net.graph, off(candidate));
  if (finds.close()) describeContradiction(net.branch, finds);
  return true;
}

function describeContradiction(branch: Branch, finds: Finds<Argument>): void {
  const argument = branch.contradiction();
  finds.describe(argument, statementCount(argument));
}

/** Singles, which are left on the board only when they have been dropped from the ladder. */
function findLoneMembers(graph: Graph, finds: Finds<Argument>): boolean {
  for (let choice = 0; choice < graph.open.length; choice++) {
    if (graph.open[choice] <= 0 || !isSingle(graph.open[choice])) continue;
    const candidate = graph.member(choice, graph.open[choice]);
    report(finds, graph, on(candidate));
    if (finds.close()) finds.describe(loneMember(graph, choice, candidate), 1);
  }
  return !finds.isEmpty;
}

function loneMember(graph: Graph, choice: number, candidate: number): Argument {
  const conclusion = graph.claim(on(candidate));
  return {
    form: 'contradiction',
    ends: [
      { claim: conclusion, cause: { kind: 'last', choice }, parents: [] },
      { claim: graph.claim(off(candidate)), cause: { kind: 'assumed' }, parents: [] },
    ],
    conclusion,
  };
}

/** Members of small choices first: they force the most if true, and removing one gains the most. */
function mostTellingFirst({ count, open, seats, width }: Graph): number[] {
  const weights = range(count).map((candidate) => {
    const masks = Array.from(
      seats.subarray(candidate * width, (candidate + 1) * width),
      (seat) => open[seatHouse(seat)],
    );
    return masks.reduce((sum, mask) => (mask > 0 ? sum + 4 ** -countBits(mask) : sum), 0);
  });
  return range(count).sort((a, b) => weights[b] - weights[a]);
}
