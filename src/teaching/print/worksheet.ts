import { range } from '../../engine/bits.js';
import { UsageError } from '../../engine/errors.js';
import type { StepCandidate } from '../../engine/step.js';
import { digitName, list } from '../../engine/words.js';
import { ladderFor, rungNamed } from '../../rating/custom-ladder.js';
import { cellToFit } from '../diagram/layout.js';
import { INK } from '../diagram/palette.js';
import type { Drawing } from '../diagram/shapes.js';
import { type Exercise, type ExerciseOptions, type ExerciseSet, makeExercises } from '../exercises.js';
import { type Figure, stepFigure } from '../figure.js';
import { isSingleId } from '../log/solver.js';
import { basicRule, variantRules } from '../rule-sentences.js';
import {
  BODY_SIZE,
  drawToPrint,
  HEADING_SIZE,
  illustration,
  SMALL_SIZE,
  stepParagraphs,
  writeBlock,
  writeLegend,
  writeTitle,
} from './blocks.js';
import { Flow, type Paragraph } from './flow.js';
import { Pages } from './pages.js';
import type { PrintOptions } from './paper.js';
import { madePrintable } from './typeface.js';

export interface WorksheetOptions extends ExerciseOptions, PrintOptions {}

const EXAMPLE_CELL = 36;
const WRITING_LINE = 24;
const NAME_LINE = 24;
/** A question's heading, and the gap under its grid. */
const QUESTION_MARGINS = 40;
const WIDEST_QUESTION = 320;
/** The smallest cell that is comfortable to write in. */
const ROOM_TO_WRITE = 24;

/** A technique's idea and a worked example, then positions to practise on, then an answer key. */
export async function worksheetPdf(options: WorksheetOptions): Promise<Uint8Array> {
  const { name } = rungNamed(ladderFor(options), options.technique).technique;
  const pages = new Pages(options, { defaultTitle: `${name} worksheet` });
  const set = makeExercises(options);
  const flow = new Flow(pages);
  writeIntroduction(flow, set);
  writePractice(flow, set);
  writeAnswers(flow, set);
  return pages.finish();
}

const answerFigure = ({ position, step }: Exercise): Figure => stepFigure(position, step);

function writeIntroduction(flow: Flow, { rung: { technique }, example, practice }: ExerciseSet): void {
  const { size, rules } = example.position;
  flow.newPage();
  writeTitle(flow);
  flow.write({ lead: `${technique.name}.`, text: technique.idea, size: 11.5, barred: true });
  flow.write({
    text: [basicRule(size, rules), ...variantRules(rules)].join(' '),
    size: BODY_SIZE,
    after: 12,
  });
  const { pages } = flow;
  const drawing = illustration(answerFigure(example), pages, pages.isSmall ? undefined : EXAMPLE_CELL);
  const figures = [example, ...practice].map(answerFigure);
  // A small page has no room for the example under the idea, so the legend fills it.
  if (pages.isSmall) writeLegend(flow, figures);
  writeBlock(flow, 'Worked example', drawing, stepParagraphs(example.step));
  if (!pages.isSmall) writeLegend(flow, figures);
}

function writePractice(flow: Flow, { rung: { technique }, practice }: ExerciseSet): void {
  const task = isSingleId(technique.id)
    ? 'Find one. Write its digit in, and say how you know. Then finish the grid.'
    : 'Find the pattern and mark it on the grid. Then write down what it lets you place or remove, and why.';
  flow.newPage();
  flow.pages.bookmark('Practice');
  writeNameLine(flow);
  practice.forEach((exercise, index) => {
    const drawing = questionDrawing(exercise, flow.pages);
    const isBeside = flow.hasRoomBeside(drawing);
    flow.heading(
      `Practice ${index + 1}`,
      HEADING_SIZE,
      drawing.height + (isBeside ? 0 : 40 + 2 * WRITING_LINE),
    );
    const bottom = flow.y + drawing.height;
    flow.picture(drawing);
    flow.write({ lead: `${technique.name}.`, text: task, size: BODY_SIZE, after: 0 });
    const last = Math.min(isBeside ? bottom : flow.y + 2 * WRITING_LINE, flow.pages.bottom);
    while (flow.y + WRITING_LINE <= last) {
      flow.y += WRITING_LINE;
      flow.rule();
    }
    flow.clear(8);
  });
}

function writeNameLine(flow: Flow): void {
  flow.y += BODY_SIZE;
  flow.pages.text('Name', flow.left, flow.y, { size: BODY_SIZE, color: INK.black, anchor: 'start' });
  flow.y += 2;
  flow.rule(32, flow.pages.width / 2);
  flow.y = flow.pages.top + NAME_LINE;
}

/** Beyond singles a pupil needs every pencil mark, so a grid whose marks would be too small is refused. */
function questionDrawing(exercise: Exercise, pages: Pages): Drawing {
  const { position, marks } = answerFigure(exercise);
  const { size } = position;
  const perPage = pages.isSmall ? (size > 6 ? 1 : 2) : size > 6 ? 2 : 3;
  const side = Math.min((pages.height - NAME_LINE) / perPage - QUESTION_MARGINS, WIDEST_QUESTION);
  const wanted = Math.max(cellToFit(size, side, true), ROOM_TO_WRITE);
  const drawing = drawToPrint({ position, marks }, wanted, pages);
  if (drawing !== undefined) return drawing;
  const what = marks === 'none' ? 'cage sums' : 'pencil marks';
  throw new UsageError(
    `The ${what} of this ${size}x${size} grid are too small to print on ${pages.paper} paper.`,
  );
}

function writeAnswers(flow: Flow, { practice, seed }: ExerciseSet): void {
  const { pages } = flow;
  flow.newPage();
  pages.bookmark('Answer key');
  practice.forEach((exercise, index) => {
    const hint = { lead: 'Hint to give:', text: exercise.step.look, size: SMALL_SIZE };
    const words = [
      ...stepParagraphs(exercise.step),
      ...otherAnswers(exercise),
      hint,
      ...finishedGrid(exercise),
    ];
    writeBlock(flow, `Answer key: practice ${index + 1}`, illustration(answerFigure(exercise), pages), words);
  });
  const printable = madePrintable(String(seed));
  if (flow.y + 2 * SMALL_SIZE < pages.bottom) {
    flow.write({ text: `Made by Gradoku, with the seed ${printable}.`, size: SMALL_SIZE, color: INK.pencil });
  }
}

function otherAnswers({ alsoPlaced, alsoRemoved }: Exercise): Paragraph[] {
  const told = (verb: string, word: string, targets: readonly StepCandidate[]): string[] => {
    const items = targets.map(({ row, col, digit }) => `${digitName(digit)} ${word} r${row}c${col}`);
    return items.length > 0 ? [`${verb} ${list(items)}`] : [];
  };
  const parts = [...told('places', 'in', alsoPlaced), ...told('removes', 'from', alsoRemoved)];
  if (parts.length === 0) return [];
  return [
    {
      lead: 'Also right:',
      text: `used another way here, the technique ${parts.join('; it ')}.`,
      size: SMALL_SIZE,
    },
  ];
}

/** Sheets on singles ask for the whole grid too. */
function finishedGrid({ position: { size }, step, solution }: Exercise): Paragraph[] {
  if (!isSingleId(step.technique)) return [];
  const rows = range(size).map((row) => solution.slice(row * size, (row + 1) * size));
  return [{ lead: 'The finished grid, row by row:', text: `${rows.join(', ')}.`, size: SMALL_SIZE }];
}
