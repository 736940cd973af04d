import type { Step } from '../../engine/step.js';
import { isSingleId } from '../log/solver.js';

/** The kind of routine work that a step is, if it needs no picture of its own. A killer has two kinds. */
export function runOf({
  technique,
  key,
  eliminations,
  placements,
}: Step): 'singles' | 'cage sums' | undefined {
  if (key) return undefined;
  if (isSingleId(technique)) return 'singles';
  if (technique !== 'cage-combination') return undefined;
  if (eliminations.length === 0) return 'singles';
  return placements.length === 0 ? 'cage sums' : undefined;
}

/** Neighbouring routine steps of one kind go together. Any other step stands alone. */
export function folded(steps: readonly Step[]): Step[][] {
  const groups: Step[][] = [];
  for (const step of steps) {
    const last = groups.at(-1);
    if (last !== undefined && runOf(step) !== undefined && runOf(step) === runOf(last[0])) last.push(step);
    else groups.push([step]);
  }
  return groups;
}

/** A run's effects, and the cages that they come from, as one step to draw. */
export const merged = (steps: readonly Step[]): Step => ({
  technique: steps[0].technique,
  title: `${steps.length} steps`,
  text: '',
  look: '',
  placements: steps.flatMap(({ placements }) => placements),
  eliminations: steps.flatMap(({ eliminations }) => eliminations),
  cells: [],
  houses: [],
  candidates: [],
  links: [],
  cages: [...new Set(steps.flatMap(({ cages = [] }) => cages))],
});
