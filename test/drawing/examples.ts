import { generate } from '../../src/generator/generate.js';
import { explainRecord } from '../../src/teaching/explain.js';
import { hintRecord } from '../../src/teaching/hint.js';
import { startPosition } from '../../src/teaching/position.js';
import { techniqueFixtures } from '../support/fixtures.js';

export const HOSTILE_TITLE = '<b>&"=SUM(A1)';

/** The first fixture of a technique, with the step that it shows. */
export function exampleOf(id) {
  const [record] = techniqueFixtures(id);
  const [step] = hintRecord(record, { technique: id }).steps;
  return { record, position: startPosition(record), step };
}

/** The whole solve of a puzzle that passes through that fixture. */
export function solveOf(id, options = {}) {
  const [{ puzzle, rules }] = techniqueFixtures(id);
  return explainRecord({ puzzle, rules }, options);
}

export function puzzleOf(options) {
  const { puzzle, rules } = generate({ seed: 1, grade: 'easy', ...options });
  return { puzzle, rules };
}

export const conflicting = { puzzle: '55'.padEnd(81, '.') };

export const branchTexts = (branches = []) =>
  branches.flatMap((it) => [it.text, ...branchTexts(it.branches)]);
