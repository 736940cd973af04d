import { isPair } from '../../engine/bits.js';
import { UNLIMITED } from '../../engine/finds.js';
import { perTables, seatHouse, seatSpot } from '../../engine/tables.js';
import type { Argument, Fact } from './argument.js';
import { candidateOf, type Graph, graphOf, isOn, off, on, opposite, type Statement } from './graph.js';

/**
 * The plain chains from one statement. Unlike a branch, a chain forgets what it has ruled out: each link
 * follows from the one before alone, so it also holds backwards. That is how forcing chains are found. If
 * chains from a statement turn off every member of a choice, then each member, were it on, would lead back to
 * the statement's opposite.
 */
export class Chains {
  /** The choice that the last search emptied with the fewest statements. */
  emptied = 0;

  /** The number of statements in the shortest chain to each statement, or 0. */
  private readonly lengths: Int16Array;
  private readonly previous: Int16Array;
  /** For an on statement, the choice of two members that led to it. */
  private readonly pairs: Int16Array;
  private readonly queue: Int16Array;
  /** Each choice's members that no chain has turned off, and the total length of the chains to the others. */
  private readonly left: Int32Array;
  private readonly totals: Int32Array;
  private start: Statement = 0;

  constructor(readonly graph: Graph) {
    const statements = 2 * graph.cells.length;
    this.lengths = new Int16Array(statements);
    this.previous = new Int16Array(statements);
    this.pairs = new Int16Array(statements);
    this.queue = new Int16Array(statements);
    this.left = new Int32Array(graph.open.length);
    this.totals = new Int32Array(graph.open.length);
  }

  /** The fewest statements, up to `most`, in a forcing chain that refutes the statement, or else UNLIMITED. */
  refutationLength(start: Statement, most: number = UNLIMITED - 1): number {
    const { lengths, previous, pairs, queue, left, totals, graph } = this;
    const { open, width, seats, rivals, firstRival } = graph;
    lengths.fill(0, 0, 2 * graph.count);
    left.set(open);
    lengths[start] = 1;
    queue[0] = this.start = start;
    let fewest = most + 1;
    for (let head = 0, tail = 1; head < tail; head++) {
      const statement = queue[head];
      const candidate = candidateOf(statement);
      const length = lengths[statement];
      if (length >= fewest) break;
      if (isOn(statement)) {
        for (let at = firstRival[candidate], end = firstRival[candidate + 1]; at < end; at++) {
          const rival = rivals[at];
          if (lengths[rival] !== 0) continue;
          lengths[rival] = length + 1;
          previous[rival] = statement;
          queue[tail++] = rival;
        }
        continue;
      }
      for (let at = candidate * width, end = at + width; at < end; at++) {
        const choice = seatHouse(seats[at]);
        const others = ~(1 << seatSpot(seats[at]));
        if (open[choice] <= 0) continue;
        totals[choice] = left[choice] === open[choice] ? length : totals[choice] + length;
        left[choice] &= others;
        if (left[choice] === 0 && totals[choice] < fewest) {
          fewest = totals[choice];
          this.emptied = choice;
        }
        if (!isPair(open[choice])) continue;
        const partner = on(graph.member(choice, open[choice] & others));
        if (lengths[partner] !== 0) continue;
        lengths[partner] = length + 1;
        previous[partner] = statement;
        pairs[partner] = choice;
        queue[tail++] = partner;
      }
    }
    return fewest > most ? UNLIMITED : fewest;
  }

  /** The forcing chain that the last search found. */
  cases(): Argument {
    const { graph, emptied } = this;
    const ends = graph.membersOf(emptied).map((member) => this.backwardsFrom(off(member)));
    return { form: 'cases', choice: emptied, ends, conclusion: graph.claim(opposite(this.start)) };
  }

  /** The chain to a statement, turned round: from that statement's opposite to the start's. */
  private backwardsFrom(end: Statement): Fact {
    const { graph, previous, pairs } = this;
    let fact: Fact = { claim: graph.claim(opposite(end)), cause: { kind: 'assumed' }, parents: [] };
    for (let statement = end; statement !== this.start; statement = previous[statement]) {
      fact = {
        claim: graph.claim(opposite(previous[statement])),
        cause: isOn(statement) ? { kind: 'last', choice: pairs[statement] } : { kind: 'rival' },
        parents: [fact],
      };
    }
    return fact;
  }
}

export const chainsOf = perTables((tables) => new Chains(graphOf(tables)));
