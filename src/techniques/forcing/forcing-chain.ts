import type { Board } from '../../engine/board.js';
import { type Finds, UNLIMITED } from '../../engine/finds.js';
import type { Technique } from '../../engine/technique.js';
import type { Argument } from './argument.js';
import { chainsOf } from './chains.js';
import { explainArgument } from './explanation.js';
import { off, on, opposite, report, type Statement } from './graph.js';

/** One of a cell's candidates, or of a digit's places in a house, is true. So is whatever they all lead to. */
export const forcingChain: Technique<Argument> = {
  id: 'forcing-chain',
  name: 'Forcing Chain',
  idea: 'When every candidate of a cell, or every place of a digit in a house, leads by a chain to the same result, that result holds.',
  find: findForcingChains,
  explain: (argument, board) => explainArgument('Forcing Chain', argument, board),
};

function findForcingChains(board: Board, finds: Finds<Argument>): void {
  const chains = chainsOf(board.tables);
  const graph = chains.graph.read(board);
  const prove = (conclusion: Statement): void => {
    const length = chains.refutationLength(opposite(conclusion));
    if (length === UNLIMITED) return;
    report(finds, graph, conclusion);
    if (finds.close()) finds.describe(chains.cases(), length);
  };
  for (let candidate = 0; candidate < graph.count; candidate++) {
    if (candidate % 64 === 0) finds.deadline.check();
    prove(off(candidate));
    prove(on(candidate));
  }
}
