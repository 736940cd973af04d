/** Lines that hold whole puzzles, among other fields. */

import type { PuzzleRecord } from '../engine/puzzle.js';
import type { Context } from './context.js';
import { type Entry, entryOf, type Line } from './entry.js';
import { mapsBeside, puzzleFields, readField, withoutSolutions } from './fields.js';
import { hodokuPosition } from './marks.js';
import { withVariants } from './settle.js';
import { LINK } from './signs.js';

const HODOKU_LINE = /^\s*:\d{4}[^:]*:[^:]*:([^:]+):([^:]*)/;

/** Empty when nothing on the line looks like a puzzle. */
export function readLine(source: Line, context: Context): Entry[] {
  const text = source.text.normalize('NFKC');
  const [, grid, removed] = HODOKU_LINE.exec(text) ?? [];
  if (grid !== undefined) return [entryOf(source, () => hodokuPosition(grid.trim(), removed))];

  const { line } = source;
  const linked = linksIn(text).flatMap((link) => context.parsers.link.readLink({ text: link, line }) ?? []);
  if (linked.length > 0) return linked;

  const [json] = /\{".*/s.exec(text) ?? [];
  if (json === undefined) return readFields(text, line, (field) => readWithMaps(field, text, context));
  const object = json.slice(0, json.lastIndexOf('}') + 1);
  const { entriesIn, withFields } = context.parsers.json;
  if (json.includes('"puzzle"')) return entriesIn({ text: object || json, line });
  const before = text.slice(0, -json.length);
  return readFields(before, line, (field) => withFields(readField(field, true), { rules: object || json }));
}

function readFields(text: string, line: number, read: (field: string) => PuzzleRecord): Entry[] {
  return withoutSolutions(puzzleFields(text)).map((field) =>
    entryOf({ text: field, line }, () => read(field)),
  );
}

export const linksIn = (text: string): string[] => (text.includes('/') && text.match(LINK)) || [];

/** A puzzle field, with any regions and parities among the fields around it. */
export function readWithMaps(field: string, around: string, { options }: Context): PuzzleRecord {
  const maps = mapsBeside(field, around);
  if (maps === undefined) return readField(field);
  return { ...readField(field, true), rules: withVariants(maps, options.variants) };
}
