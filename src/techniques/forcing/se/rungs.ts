import type { Rung } from '../../../engine/pipeline.js';
import { dynamicChains, type Help, nishio } from './dynamic-chains.js';
import { multipleForcingChain } from './multiple-chain.js';

function dynamicRung(level: number, id: string, help: Help, suffix: string, idea: string): Rung {
  return {
    level,
    technique: { id, name: `Dynamic Forcing Chain${suffix}`, idea, ...dynamicChains(help, suffix) },
  };
}

const nestedRung = (level: number, depth: number, help: Help, inner: string): Rung =>
  dynamicRung(
    level,
    `nested-forcing-chain-${depth}`,
    help,
    ` (+ ${inner})`,
    `When a dynamic forcing chain runs dry, ${help} inside it can carry it on.`,
  );

/** The top of the SE ladder, for classic puzzles. Levels are in tenths, and a proof's length adds to them. */
export const seForcingRungs: Rung[] = [
  { level: 75, technique: nishio },
  { level: 80, technique: multipleForcingChain },
  dynamicRung(
    85,
    'dynamic-forcing-chain',
    'none',
    '',
    'When the singles that follow from an assumption end in a contradiction, or agree in every case, that settles a candidate.',
  ),
  dynamicRung(
    90,
    'helped-forcing-chain',
    'patterns',
    ' (+)',
    'When a dynamic forcing chain runs dry, pointing, claiming, pairs and X-Wings inside it can carry it on.',
  ),
  nestedRung(95, 1, 'plain chains', 'Forcing Chains'),
  nestedRung(100, 2, 'forcing chains', 'Multiple Forcing Chains'),
  nestedRung(105, 3, 'dynamic chains', 'Dynamic Forcing Chains'),
  nestedRung(110, 4, 'nested chains', 'Nested Forcing Chains'),
];
