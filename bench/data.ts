import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';

/** Something that a row needs is not here. The row says so, and the others go on. */
export class Missing extends Error {}

/** The reference files named on the command line, found by their names. */
export class Data {
  private readonly files: string[];

  /** `share` is how much of each file, and of every other workload, to use. */
  constructor(
    paths: readonly string[],
    private readonly share: number,
  ) {
    this.files = paths
      .map((path) => resolve(process.env.INIT_CWD ?? '.', path))
      .flatMap((path) =>
        statSync(path).isDirectory() ? readdirSync(path).map((it) => join(path, it)) : path,
      );
  }

  scaled(count: number): number {
    return Math.ceil(count * this.share);
  }

  /** The lines of a file without its comments, or an even sample of them. */
  lines(name: string): string[] {
    const path = this.files.find((file) => basename(file) === name);
    if (path === undefined) throw new Missing(`needs ${name}`);
    const lines = linesOf(readFileSync(path, 'utf8')).filter((line) => !line.startsWith('#'));
    return lines.filter((_, index) => this.scaled(index + 1) > this.scaled(index));
  }

  /** The rows of tab-separated files. The first column is the puzzle. */
  rows(...names: string[]): string[][] {
    return names.flatMap((name) => this.lines(name)).map((line) => line.split('\t'));
  }

  puzzles(name: string): string[] {
    return this.rows(name).map(([puzzle]) => puzzle);
  }
}

export const linesOf = (text: string): string[] => text.split(/\r?\n/).filter((line) => line !== '');

/** The arguments that the speed and accuracy checks share. */
export function readArguments(script: string): { data: Data; only: RegExp } {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { only: { type: 'string' }, sample: { type: 'string' }, help: { type: 'boolean' } },
  });
  const share = Number(values.sample ?? 1);
  if (values.help || !(share > 0 && share <= 1)) {
    console.log(`Usage: npm run ${script} -- [FOLDER or FILE...] [--only PATTERN] [--sample SHARE]`);
    process.exit(values.help ? 0 : 2);
  }
  if (share < 1) console.log(`On ${share} of the work. The targets are for all of it.\n`);
  return { data: new Data(positionals, share), only: new RegExp(values.only ?? '', 'i') };
}
