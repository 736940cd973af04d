import { UnreadableError } from '../engine/errors.js';
import { type Entry, type ReadOptions, unreadable } from './entry.js';
import { readValue } from './value.js';

function readLine(text: string, line: number, options: ReadOptions): Entry {
  try {
    if (text.startsWith('{')) return { ...readValue(JSON.parse(text), options), line };
  } catch {
    return unreadable(text, line, 'This is not valid JSON.');
  }
  const [puzzle] = text.split(/\s/);
  if (/^[\dA-P.]{16,}$/.test(puzzle)) return { record: { puzzle: puzzle.replaceAll('0', '.') }, line };
  return unreadable(text, line, 'This is not a puzzle.');
}

function readLines(lines: string[], first: number, options: ReadOptions): Entry[] {
  return lines.flatMap((text, at) =>
    /^\s*(#|$)/.test(text) ? [] : readLine(text.trim(), first + at, options),
  );
}

export function readText(text: string, options: ReadOptions = {}): Entry[] {
  const entries = readLines(text.split('\n'), 1, options);
  if (entries.length === 0) throw new UnreadableError('Found no puzzle.');
  return entries;
}

export async function* readChunks(
  chunks: AsyncIterable<string>,
  options: ReadOptions = {},
): AsyncIterable<Entry[]> {
  let rest = '';
  let next = 1;
  let found = 0;
  for await (const chunk of chunks) {
    const lines = (rest + chunk).split('\n');
    rest = lines.pop() ?? '';
    const entries = readLines(lines, next, options);
    next += lines.length;
    found += entries.length;
    if (entries.length > 0) yield entries;
  }
  const last = readLines([rest], next, options);
  if (last.length > 0) yield last;
  else if (found === 0) throw new UnreadableError('Found no puzzle.');
}
