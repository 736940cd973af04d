import type { Board } from '../../../engine/board.js';
import { Deadline } from '../../../engine/deadline.js';
import type { Finds } from '../../../engine/finds.js';
import { perTables, type Tables } from '../../../engine/tables.js';
import type { Explanation, Technique } from '../../../engine/technique.js';
import { lengthSurcharge, mostStatements } from '../../chain-length.js';
import type { Argument } from '../argument.js';
import type { Helper } from '../branch.js';
import { Conflicts, conflictsOf } from '../conflicts.js';
import { explainArgument } from '../explanation.js';
import { Graph, graphOf, report } from '../graph.js';
import { dynamicChainHelper, staticChainHelpers } from './chain-helpers.js';
import { DynamicSearch, type Proof } from './dynamic-search.js';
import { frameOf } from './frame.js';
import { patternHelpers } from './pattern-helpers.js';

/** What a dynamic branch may use when it runs dry. Each kind includes the simple patterns. */
export type Help =
  'none' | 'patterns' | 'plain chains' | 'forcing chains' | 'dynamic chains' | 'nested chains';

const searchOf = perTables((tables) => new DynamicSearch(graphOf(tables)));
const innerSearchOf = perTables((tables) => new DynamicSearch(new Graph(tables)));

const helpersOf = perTables((tables): Record<Exclude<Help, 'none'>, readonly Helper[]> => {
  const patterns = patternHelpers();
  const [plain, forcing] = staticChainHelpers(conflictsOf(tables));
  const inner = innerSearchOf(tables);
  const innerConflicts = new Conflicts(inner.graph);
  const innerHelpers = [...patterns, staticChainHelpers(innerConflicts)[0]];
  const dynamic = dynamicChainHelper(inner, () => []);
  const nested = dynamicChainHelper(inner, () => {
    innerConflicts.start();
    return innerHelpers;
  });
  return {
    patterns,
    'plain chains': [...patterns, plain],
    'forcing chains': [...patterns, plain, forcing],
    'dynamic chains': [...patterns, dynamic],
    'nested chains': [...patterns, dynamic, nested],
  };
});

/** A dynamic contradiction on one digit. */
export const nishio: Technique<Proof> = {
  id: 'nishio',
  name: 'Nishio Forcing Chain',
  idea: 'When a digit in one cell would leave some row, column or box with no place for that digit, it cannot go there.',

  find(board, finds) {
    const search = beginSearch(board, false, finds);
    const { digits } = frameOf(board.tables);
    for (let candidate = 0; candidate < search.graph.count; candidate++) {
      if (board.digitChangedSince(digits[search.graph.digits[candidate]], finds.since))
        search.searchContradictions(candidate);
    }
    reportProofs(search, finds);
  },

  explain(proof, board) {
    const argument = searchOn(board, false, Deadline.never).argue(proof, []);
    return explainInFrame(nishio.name, argument, board);
  },
};

/** The finder and explainer of dynamic chains with one kind of help. `suffix` ends their titles. */
export function dynamicChains(help: Help, suffix: string): Pick<Technique<Proof>, 'find' | 'explain'> {
  return {
    find(board, finds) {
      const search = beginSearch(board, true, finds);
      reportProofs(search.searchAll(prepare(help, board.tables, finds.deadline)), finds);
    },

    explain(proof, board) {
      const search = searchOn(board, true, Deadline.never);
      const argument = search.argue(proof, prepare(help, board.tables, Deadline.never));
      return explainInFrame(
        `Dynamic ${formName(argument, board.tables)} Forcing Chain${suffix}`,
        argument,
        board,
      );
    },
  };
}

/** As Sudoku Explainer calls it. */
export function formName({ form, choice }: Argument, { cellCount }: Tables): string {
  if (form === 'contradiction') return 'Contradiction';
  if (choice === undefined) return 'Double';
  return choice < cellCount ? 'Cell' : 'Region';
}

function searchOn(board: Board, withinCells: boolean, deadline: Deadline): DynamicSearch {
  const search = searchOf(board.tables);
  search.graph.read(frameOf(board.tables).enter(board), withinCells);
  search.deadline = deadline;
  return search;
}

const beginSearch = (board: Board, withinCells: boolean, finds: Finds<Proof>): DynamicSearch =>
  searchOn(board, withinCells, finds.deadline).begin(
    mostStatements(finds.allowance),
    mostStatements(finds.limit),
    finds.explaining,
  );

/** The helpers of one kind, ready for the position that the graph holds. */
function prepare(help: Help, tables: Tables, deadline: Deadline): readonly Helper[] {
  if (help === 'none') return [];
  if (help === 'plain chains' || help === 'forcing chains') conflictsOf(tables).start();
  innerSearchOf(tables).deadline = deadline;
  return helpersOf(tables)[help];
}

function reportProofs(search: DynamicSearch, finds: Finds<Proof>): void {
  const frame = frameOf(search.graph.tables);
  for (const proof of search.proofs()) {
    report(finds, frame.originalClaim(search.graph.claim(proof.conclusion)));
    if (finds.close(lengthSurcharge(proof.length))) finds.describe(proof, proof.length);
  }
}

const explainInFrame = (title: string, argument: Argument, board: Board): Explanation =>
  explainArgument(title, frameOf(board.tables).originalArgument(argument), board);
