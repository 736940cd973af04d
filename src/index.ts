/** Gradoku's public library. It runs in Node and in browsers; PDF output is in `gradoku/pdf`. */

export type { Board } from './engine/board.js';
export { TimeoutError, UnreadableError, UsageError } from './engine/errors.js';
export type { SolveOptions } from './engine/exact/solve.js';
export type { Finds } from './engine/finds.js';
export type { PuzzleRecord } from './engine/puzzle.js';
export type {
  Diagnosis,
  Explained,
  Failed,
  Generated,
  Grade,
  Graded,
  Hinted,
  Mistake,
  Solved,
  Status,
} from './engine/records.js';
export { GRADES } from './engine/records.js';
export type { Rules, Variant } from './engine/rules.js';
export type { Step, StepCandidate, StepCell } from './engine/step.js';
export type { Explanation, Technique } from './engine/technique.js';
export type { Entry } from './formats/entry.js';
export { toGrid, toIpuz, toLine, toLink } from './formats/write.js';
export type { GenerateManyOptions } from './generator/generate.js';
export { generate, generateMany } from './generator/generate.js';
export type { GenerateOptions } from './generator/request.js';
export type { Symmetry } from './generator/symmetry.js';
export type { PuzzleInput, Result } from './library.js';
export { canonicalForm, explain, grade, hint, read, solve } from './library.js';
export type { Plugin } from './rating/custom-ladder.js';
export { listTechniques as techniques } from './rating/custom-ladder.js';
export type { GradeOptions } from './rating/grade.js';
export { type DiagramOptions, diagramGeometry, diagramSvg } from './teaching/diagram/svg.js';
export type { ExplainOptions } from './teaching/explain.js';
export type { HintOptions } from './teaching/hint.js';
export { lessonHtml } from './teaching/lesson/html.js';
export { lessonMarkdown } from './teaching/lesson/markdown.js';
export type { LessonOptions } from './teaching/lesson/outline.js';
export { lessonText, type TextOptions } from './teaching/lesson/text.js';
export type { Position } from './teaching/position.js';
export { applyStep, startPosition } from './teaching/position.js';
