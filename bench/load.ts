/** A bounded load test of `gradoku serve`, on loopback. The client shares the machine with the service. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { readArguments } from './data.js';
import { COMMAND } from './processes.js';
import { type Figure, median, report, rounded } from './report.js';

const CONNECTIONS = 32;
const LEAST_RATE = 2000;
const MOST_WAIT_MS = 50;

const { data, only } = readArguments('bench:load');
const agent = new Agent({ keepAlive: true });
const service = spawn(process.execPath, [COMMAND, 'serve', '--port', '0'], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
process.on('exit', () => service.kill());
const [greeting] = await once(service.stdout, 'data');
const url = new URL('api/grade', /http\S+/.exec(String(greeting))?.[0]);

/** Resolves to the milliseconds that it took. Any answer but a grade is an error. */
async function grade(fields: object, signal?: AbortSignal): Promise<number> {
  const start = performance.now();
  const [response] = await once(
    request(url, { method: 'POST', agent, signal }).end(JSON.stringify(fields)),
    'response',
  );
  const body = await text(response);
  if (JSON.parse(body).status !== 'ok') throw new Error(`status ${response.statusCode}: ${body}`);
  return performance.now() - start;
}

async function throughput(): Promise<Figure> {
  const puzzles = data.puzzles('speed.txt');
  const queue = puzzles.values();
  const client = async (): Promise<void> => {
    for (const puzzle of queue) await grade({ puzzle });
  };
  const start = performance.now();
  await Promise.all(Array.from({ length: CONNECTIONS }, client));
  const rate = (1000 * puzzles.length) / (performance.now() - start);
  return { cells: [`${rounded(rate)} a second, no errors`, rounded(LEAST_RATE)], met: rate >= LEAST_RATE };
}

/** Easy requests, one after another, while this many clients keep asking for the hardest ratings. */
async function latency(hardClients: number): Promise<Figure> {
  const hardest = data.puzzles('se-hardest.tsv');
  const easy = data.rows('ladder.tsv').filter(([, technique]) => technique.endsWith('-single'));
  const leaving = new AbortController();
  const hardClient = async (_: unknown, first: number): Promise<void> => {
    for (let at = first; !leaving.signal.aborted; at += hardClients) {
      await grade({ puzzle: hardest[at % hardest.length], se: true }, leaving.signal);
    }
  };
  const easyClient = async (): Promise<number[]> => {
    const waits: number[] = [];
    for (let at = 0; at < data.scaled(500); at++) {
      await pause(10);
      waits.push(await grade({ puzzle: easy[at % easy.length][0] }));
    }
    return waits;
  };
  const hard = Promise.all(Array.from({ length: hardClients }, hardClient)).then((): number[] => []);
  const waits = await Promise.race([easyClient(), hard]).finally(() => leaving.abort());
  const worst = Math.max(...waits);
  const figure = `median ${rounded(median(waits))} ms, worst ${rounded(worst)} ms`;
  return { cells: [figure, `${MOST_WAIT_MS} ms`], met: worst <= MOST_WAIT_MS };
}

const rows = [
  { name: `Grade requests, on ${CONNECTIONS} connections`, measure: throughput },
  { name: 'Easy requests beside one hardest SE rating', measure: () => latency(1) },
  { name: 'Easy requests beside four at once', measure: () => latency(4) },
];
await report(['Job', 'Gradoku', 'Target'], rows, only);
service.kill();
agent.destroy();
