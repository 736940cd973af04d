import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { linesOf, Missing } from './data.js';

export const COMMAND = fileURLToPath(new URL('../dist/cli/main.cjs', import.meta.url));

/** Where every process runs, and leaves its files. */
export const folder = mkdtempSync(join(tmpdir(), 'gradoku-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

export interface Run {
  seconds: number;
  /** The file that holds its standard output, until the next run. */
  output: string;
  stderr: string;
}

export function writeLines(name: string, lines: readonly string[]): string {
  writeFileSync(join(folder, name), `${lines.join('\n')}\n`);
  return name;
}

export const readLines = (path: string): string[] => linesOf(readFileSync(path, 'utf8'));

/** Times a whole process, which must succeed. */
export function run(program: string, args: readonly string[]): Run {
  const output = join(folder, 'stdout');
  const descriptor = openSync(output, 'w');
  // Extra certificates slow the start of any Node process, which would flatter the ratios to `node -e 0`.
  const env = { ...process.env, OMP_NUM_THREADS: '1', NODE_EXTRA_CA_CERTS: undefined };
  const start = performance.now();
  const { status, stderr, error } = spawnSync(program, args, {
    cwd: folder,
    env,
    stdio: ['ignore', descriptor, 'pipe'],
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const seconds = (performance.now() - start) / 1000;
  closeSync(descriptor);
  if (error) throw new Missing(`cannot run ${program}`);
  if (status !== 0) throw new Error(`exit status ${status}: ${stderr}`);
  return { seconds, output, stderr };
}

/** Arguments are separated by spaces. */
export const gradoku = (args: string): Run => run(process.execPath, [COMMAND, ...args.split(' ')]);

const REPORT_PEAK = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

/** Also finds the most memory that the process held. A shell starts it, or our own peak would carry over. */
export function gradokuWithPeak(args: string): Run & { megabytes: number } {
  const command = [process.execPath, '--import', REPORT_PEAK, COMMAND, ...args.split(' ')];
  const result = run('sh', ['-c', '"$@"; exit $?', 'sh', ...command]);
  return { ...result, megabytes: (Number(linesOf(result.stderr).at(-1)) * 1024) / 1e6 };
}
