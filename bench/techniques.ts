import { range } from '../src/engine/bits.js';
import { generateAt } from '../src/generator/generate.js';
import { checkRequest } from '../src/generator/request.js';
import { isCageRung } from '../src/generator/target.js';
import { type GradedRung, standardLadder } from '../src/rating/standard-ladder.js';
import { readArguments } from './data.js';
import { mean, type Row, report, rounded } from './report.js';

/** The time that the library takes to generate a puzzle for each rung, a killer for the cage rungs. */

const { data, only } = readArguments('bench:techniques');
const COUNT = data.scaled(10);
const MOST_SECONDS = 10;

function secondsFor(rung: GradedRung, index: number): number {
  const technique = rung.technique.id;
  const request = checkRequest({ technique, variant: isCageRung(rung) ? 'killer' : [], seed: 1 });
  const start = performance.now();
  const { hardest } = generateAt(request, index);
  if (hardest !== technique) throw new Error(`got ${hardest}`);
  return (performance.now() - start) / 1000;
}

const rows = standardLadder.map(
  (rung): Row => ({
    name: `\`${rung.technique.id}\``,
    measure() {
      const times = range(COUNT).map((index) => secondsFor(rung, index));
      const figures = [mean(times), Math.max(...times)].map((seconds) => `${rounded(1000 * seconds)} ms`);
      return { cells: [rung.grade, ...figures], met: mean(times) < MOST_SECONDS };
    },
  }),
);

await report(['Technique', 'Grade', `Mean of ${COUNT}`, 'Slowest'], rows, only);
