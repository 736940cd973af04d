import { Deadline } from './deadline.js';
import { countSolutions, optionsOfPuzzle } from './exact/search.js';
import { diagnoseNone } from './faults/no-solution.js';
import { diagnoseSeveral } from './faults/several-solutions.js';
import type { Puzzle } from './puzzle.js';
import type { Fault } from './records.js';

/** What is wrong with a puzzle, with its entered digits and marks. Nothing is if it has exactly one solution. */
export function diagnose(puzzle: Puzzle, deadline: Deadline = Deadline.never): Fault | undefined {
  const count = countSolutions(puzzle.tables, optionsOfPuzzle(puzzle), 2, deadline);
  if (count === 1) return undefined;
  return count === 0 ? diagnoseNone(puzzle, deadline) : diagnoseSeveral(puzzle, deadline);
}
