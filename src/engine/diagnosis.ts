import { digitBit, digitsOf, hasDigit, isSingle, lowestDigit, range } from './bits.js';
import { type Conflict, conflictsOf } from './conflicts.js';
import { Deadline } from './deadline.js';
import { withinBudget } from './exact/budget.js';
import { countSolutions, optionsOf } from './exact/search.js';
import type { Puzzle } from './puzzle.js';
import type { Diagnosis, Fault } from './records.js';
import { type StepCell, stepCandidate } from './step.js';
import type { Tables } from './tables.js';
import type { Candidate } from './technique.js';
import { aDigit, counted } from './words.js';

/** Solutions are counted this far unless the caller asks for more. */
export const USUAL_LIMIT = 1000;

/** The effort allowed for each part of a diagnosis, once the status is known. */
const budgetFor = ({ size }: Tables): number => Math.ceil(200_000 / size ** 2);
const MOST_CELLS_NAMED = 12;
const MOST_CONFLICTS_NAMED = 5;

/** What is wrong with a puzzle, with its entered digits and marks. Nothing is if it has exactly one solution. */
export function diagnose(puzzle: Puzzle, deadline: Deadline = Deadline.never): Fault | undefined {
  const count = countSolutions(puzzle.tables, optionsOfPuzzle(puzzle), 2, deadline);
  if (count === 1) return undefined;
  return count === 0 ? diagnoseNone(puzzle, deadline) : diagnoseSeveral(puzzle, deadline);
}

/** Each cell's digit mask under the givens, the entered digits and the pencil marks of the empty cells. */
export function optionsOfPuzzle({ tables, givens, placed, marks }: Puzzle, into?: Int32Array): Int32Array {
  const options = optionsOf(tables, givens, into);
  if (placed === undefined && marks === undefined) return options;
  for (let cell = 0; cell < options.length; cell++) {
    if (placed?.[cell]) options[cell] &= digitBit(placed[cell]);
    else if (marks !== undefined && givens[cell] === 0) options[cell] &= marks[cell];
  }
  return options;
}

/** For a puzzle that is known to have no solution. */
export function diagnoseNone(puzzle: Puzzle, deadline: Deadline): Fault {
  const conflicts = conflictsOf(puzzle);
  if (conflicts.length > 0) return conflictFault(conflicts, puzzle.tables);
  const { tables, givens } = puzzle;
  const [options, plain] = [optionsOfPuzzle(puzzle), optionsOf(tables, givens)];
  const entries = range(tables.cellCount).filter((cell) => options[cell] !== plain[cell]);
  const found: Culprits = { cells: [], kind: 'given' };
  const finished = withinBudget(budgetFor(tables), deadline, (budget) => {
    const solutions = new Sightings(tables);
    const count = entries.length === 0 ? 0 : solutions.gather(plain, 2, budget);
    if (count === 1) {
      found.kind = 'slip';
      found.cells = entries.filter((cell) => (options[cell] & solutions.seen[cell]) === 0);
      return;
    }
    if (count > 1) found.kind = 'entry';
    const suspects = count > 1 ? entries : range(tables.cellCount).filter((cell) => givens[cell] !== 0);
    for (const cell of suspects) {
      const freed = (count > 1 ? options : plain).slice();
      freed[cell] = tables.allowed[cell] & ~freed[cell];
      if (countSolutions(tables, freed, 1, budget) > 0) found.cells.push(cell);
    }
  });
  const message = `No solution. ${culpritText(found, finished, puzzle)}`.trim();
  return { status: 'no-solution', message, diagnosis: { cells: stepCells(found.cells, tables) } };
}

/** Slips are entries that depart from the givens' one solution. Of the others, any one may be at fault. */
interface Culprits {
  kind: 'given' | 'entry' | 'slip';
  cells: number[];
}

function culpritText({ kind, cells }: Culprits, finished: boolean, { tables, givens }: Puzzle): string {
  if (kind === 'slip') {
    return `The givens have one, but what is entered or pencilled in ${named(cells, tables)} rules it out.`;
  }
  if (cells.length > 0) {
    const which = cells.length === 1 ? 'the given' : 'any one of the givens';
    const action = kind === 'given' ? `Removing ${which}` : 'Clearing what is entered or pencilled';
    const place = named(cells, tables, kind === 'given' ? 'and' : 'or');
    return `${action} in ${place} would restore one${finished ? '' : ', and there may be other ways'}.`;
  }
  if (kind === 'entry')
    return 'The givens have solutions, but the entered digits and pencil marks rule them out.';
  if (!finished) return '';
  return givens.some(Boolean)
    ? 'Removing any one given does not restore one.'
    : 'The rules themselves allow none.';
}

function conflictFault(conflicts: Conflict[], tables: Tables): Fault {
  const texts = conflicts.slice(0, MOST_CONFLICTS_NAMED).map(({ text }) => text);
  if (conflicts.length > texts.length)
    texts.push(`That is ${texts.length} of ${conflicts.length} conflicts.`);
  const cells = [...new Set(conflicts.flatMap((conflict) => conflict.cells))].sort((a, b) => a - b);
  return { status: 'conflict', message: texts.join(' '), diagnosis: { cells: stepCells(cells, tables) } };
}

/** For a puzzle that is known to have several solutions. */
export function diagnoseSeveral(puzzle: Puzzle, deadline: Deadline): Fault {
  const { tables } = puzzle;
  const options = optionsOfPuzzle(puzzle);
  const sightings = new Sightings(tables);
  const within = (work: (budget: Deadline) => void): boolean =>
    withinBudget(budgetFor(tables), deadline, work);

  const counts = within((budget) => sightings.gather(options, USUAL_LIMIT + 1, budget));
  const count = Math.max(2, sightings.count);
  const sawAll = counts && count <= USUAL_LIMIT;
  const knowsDoubts = sawAll || within((budget) => sightings.seekDoubts(options, budget));
  let settler = sawAll ? sightings.seenOnce() : undefined;
  if (!sawAll) {
    within((budget) => {
      settler = sightings.seekSettler(options, budget);
    });
  }

  const cells = sightings.cellsInDoubt();
  const diagnosis: Diagnosis = { cells: stepCells(cells, tables), solutions: Math.min(count, USUAL_LIMIT) };
  const sentences = [countText(diagnosis.solutions ?? count, sawAll)];
  if (cells.length > 0) {
    const doubt = `${knowsDoubts ? '' : 'At least '}${counted(cells.length, 'cell')} are in doubt`;
    sentences.push(`${doubt}: ${named(cells, tables)}.`);
  }
  if (settler !== undefined) {
    diagnosis.settledBy = stepCandidate(settler.cell, settler.digit, tables.size);
    sentences.push(`Giving ${aDigit(settler.digit)} in ${tables.cellNames[settler.cell]} would settle it.`);
  }
  return { status: 'multiple-solutions', message: sentences.join(' '), diagnosis };
}

/** "Has 26 solutions.", "Has at least 1,000 solutions." */
export function countText(count: number, isExact: boolean): string {
  const figure = String(count).replace(/\B(?=(\d{3})+$)/g, ',');
  return `Has ${isExact ? '' : 'at least '}${figure} solutions.`;
}

/** What the solutions seen so far say about each cell. */
class Sightings {
  /** The digits that each cell has held. */
  readonly seen: Int32Array;
  /** The number of solutions that the latest search has found. */
  count = 0;
  /** The digits that each cell has held in two different solutions. */
  private readonly seenTwice: Int32Array;

  constructor(private readonly tables: Tables) {
    this.seen = new Int32Array(tables.cellCount);
    this.seenTwice = new Int32Array(tables.cellCount);
  }

  gather(options: Int32Array, limit: number, budget: Deadline): number {
    const { seen, seenTwice } = this;
    // Only within one search are the solutions sure to be different.
    const seenNow = new Int32Array(seen.length);
    this.count = 0;
    return countSolutions(this.tables, options, limit, budget, (solution) => {
      this.count++;
      for (let cell = 0; cell < solution.length; cell++) {
        const bit = digitBit(solution[cell]);
        seenTwice[cell] |= seenNow[cell] & bit;
        seenNow[cell] |= bit;
        seen[cell] |= bit;
      }
    });
  }

  cellsInDoubt(): number[] {
    return range(this.seen.length).filter((cell) => this.seen[cell] !== 0 && !isSingle(this.seen[cell]));
  }

  /** Asks of each cell that has held one digit so far whether it can hold another. */
  seekDoubts(options: Int32Array, budget: Deadline): void {
    options.forEach((digits, cell) => {
      if (isSingle(digits) || !isSingle(this.seen[cell])) return;
      this.gather(options.with(cell, digits & ~this.seen[cell]), 1, budget);
    });
  }

  /** Once every solution has been seen, this is a given that would leave only one. */
  seenOnce(): Candidate | undefined {
    const cell = this.seen.findIndex((digits, at) => digits !== this.seenTwice[at]);
    return cell < 0 ? undefined : { cell, digit: lowestDigit(this.seen[cell] & ~this.seenTwice[cell]) };
  }

  /** Tries as a given each digit that is not known to leave two solutions. */
  seekSettler(options: Int32Array, budget: Deadline): Candidate | undefined {
    for (const cell of this.cellsInDoubt()) {
      for (const digit of digitsOf(options[cell])) {
        if (hasDigit(this.seenTwice[cell], digit)) continue;
        if (this.gather(options.with(cell, digitBit(digit)), 2, budget) === 1) return { cell, digit };
      }
    }
    return undefined;
  }
}

function named(cells: number[], tables: Tables, conjunction: 'and' | 'or' = 'and'): string {
  if (cells.length <= MOST_CELLS_NAMED) return tables.cellList(cells, conjunction);
  const shown = cells.slice(0, MOST_CELLS_NAMED - 2).map((cell) => tables.cellNames[cell]);
  return `${shown.join(', ')} ${conjunction} ${cells.length - shown.length} others`;
}

function stepCells(cells: number[], { size }: Tables): StepCell[] {
  return cells.map((cell) => {
    const { row, col } = stepCandidate(cell, 0, size);
    return { row, col };
  });
}
