import * as v from 'valibot';
import { type Entry, type ReadOptions, unreadable } from './entry.js';
import { recordSchema } from './record-schema.js';

/** Reads one parsed JSON value. */
export function readValue(value: unknown, _options: ReadOptions = {}): Entry {
  const { success, output, issues } = v.safeParse(recordSchema, value);
  return success ? { record: output, line: 1 } : unreadable(JSON.stringify(value), 1, issues[0].message);
}
