// The yardstick for `gradoku solve`: solves a file of puzzles, one a line, with @algorithm.ts/sudoku.
import { readFileSync } from 'node:fs';
import { SudokuSolver } from '@algorithm.ts/sudoku';

const solver = new SudokuSolver({ childMatrixWidth: 3 });
const puzzle = new Array(81).fill(-1);
const solution = new Array(81).fill(-1);
const lines = readFileSync(process.argv[2], 'utf8').trim().split('\n');
const answers = lines.map((line) => {
  for (let cell = 0; cell < 81; cell++) puzzle[cell] = Math.max(-1, line.charCodeAt(cell) - 49);
  solver.solve(puzzle, solution);
  return String.fromCharCode(...solution.map((digit) => digit + 49));
});
console.log(answers.join('\n'));
