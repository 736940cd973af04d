import * as csv from './csv.js';
import type { Entry, ReadOptions } from './entry.js';
import { Lines } from './lines.js';
import * as link from './link.js';
import { Scanner } from './scanner.js';
import * as json from './value.js';
import * as xml from './xml.js';

export { readChunks } from './stream.js';

/**
 * Reads every puzzle in a text, in any of the forms, judging by content. Throws an `UnreadableError` if there
 * is none, or the text is past a limit.
 */
export function readText(text: string, options: ReadOptions = {}): Entry[] {
  const scanner = new Scanner(options, { csv, json, link, xml });
  const lines = new Lines(scanner);
  lines.scan(lines.finishedBy(`${text}\n`));
  scanner.end();
  return scanner.collect();
}
