import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { GRADES } from '../../src/engine/records.js';
import { gradeRecord } from '../../src/rating/grade.js';
import {
  AMBIGUOUS,
  CONFLICT,
  EASY,
  folderWith,
  gradoku,
  linesOf,
  recordsOf,
  SAMPLE,
  SAMPLE_FILE,
} from './command.js';

test("json and jsonl hold the library's records, and the sample has every grade", async () => {
  const expected = SAMPLE.map((puzzle) => gradeRecord({ puzzle }, { se: true, minutes: true }));
  const run = (format) => gradoku(['grade', SAMPLE_FILE, '--se', '--minutes', '--format', format]);
  const [json, jsonl] = await Promise.all([run('json'), run('jsonl')]);
  expect(json).toMatchObject({ status: 0, stderr: '' });
  expect(JSON.parse(json.stdout)).toEqual(expected);
  expect(recordsOf(jsonl.stdout)).toEqual(expected);
  expect(new Set(expected.map(({ grade }) => grade))).toEqual(new Set(GRADES));
});

test('the table has a row for each puzzle, good or bad', async () => {
  const { status, stdout } = await gradoku('grade', { input: `${EASY}\n${CONFLICT}\n` });
  const [head, good, bad] = linesOf(stdout);
  expect(head.split(/ +/)).toEqual(['grade', 'hardest', 'clues', 'puzzle']);
  expect(good.indexOf(EASY)).toBe(head.indexOf('puzzle'));
  expect(bad).toMatch(/^conflict +Line 2: .*r1c1/);
  expect(status).toBe(1);
});

test('bad puzzles get a status and their place, and the batch goes on', async () => {
  const { cwd } = folderWith({ 'a.txt': `# title\n${EASY.slice(1)}\n${EASY}\n`, 'b.txt': `${AMBIGUOUS}\n` });
  const { status, stdout } = await gradoku(`grade a.txt b.txt ${CONFLICT} -f jsonl`, { cwd });
  expect(recordsOf(stdout)).toMatchObject([
    { status: 'unreadable', message: expect.stringMatching(/^a.txt, line 2: .*80/) },
    { status: 'ok' },
    { status: 'multiple-solutions', message: expect.stringMatching(/^b.txt, line 1: /) },
    { status: 'conflict', message: expect.stringMatching(/^Argument 3: /) },
  ]);
  expect(status).toBe(1);
});

test('a CSV keeps its other columns, as text and without a clash', async () => {
  const { cwd } = folderWith({
    'a.csv': `id,puzzle,grade,change\n=SUM(A1),${EASY},gentle,-5\n`,
    'b.csv': `puzzle,author\n${EASY},"Å, B"\n`,
  });
  const { stdout } = await gradoku('grade a.csv b.csv --format csv', { cwd });
  expect(parse(stdout, { columns: true })).toMatchObject([
    { id: "'=SUM(A1)", input_grade: 'gentle', change: '-5', author: '', puzzle: EASY, grade: 'easy' },
    { id: '', author: 'Å, B', status: 'ok' },
  ]);
});

test('a puzzle may be typed in place, even if it starts with a dash', async () => {
  const puzzle = SAMPLE.find((it) => it.startsWith('.'));
  const dashed = puzzle.replaceAll('.', '-');
  const { stdout } = await gradoku(['grade', dashed, '--format', 'jsonl', '-', dashed], { input: EASY });
  expect(recordsOf(stdout).map((record) => record.puzzle)).toEqual([puzzle, EASY, puzzle]);
});

test('--variant gives the rules, and a table says why a rating is left out', async () => {
  const { stdout, stderr } = await gradoku('grade 1234341221434321 --se');
  expect(stdout).toMatch(/ - +1234/);
  expect(stderr).toMatch(/9x9/);
  const diagonal = await gradoku('grade 1234341221434321 --variant diagonal -f jsonl');
  expect(JSON.parse(diagonal.stdout)).toMatchObject({ status: 'conflict', rules: { diagonal: true } });
});

test('--without drops a rung', async () => {
  const puzzle = SAMPLE.find((it) => gradeRecord({ puzzle: it }).hardest === 'pointing');
  const { stdout } = await gradoku(`grade ${puzzle} --without pointing -f jsonl`);
  expect(JSON.parse(stdout)).toEqual(gradeRecord({ puzzle }, { without: ['pointing'] }));
  expect(JSON.parse(stdout).hardest).not.toBe('pointing');
});

test('--timeout gives a puzzle the status timeout', async () => {
  const { status, stdout } = await gradoku(`grade ${SAMPLE.at(-1)} --timeout 0.000001 -f jsonl`);
  expect(JSON.parse(stdout).status).toBe('timeout');
  expect(status).toBe(1);
});
