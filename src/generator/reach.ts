import { UsageError } from '../engine/errors.js';
import { type Layout, layoutName } from './layout.js';
import type { Shape } from './shape.js';
import { levelsText, type Target } from './target.js';

/** Throws a `UsageError` for a target that no puzzle of this layout and shape can meet. */
export function refuseUnreachable(layout: Layout, shape: Shape, { ladder, levels }: Target): void {
  if (levels === undefined || levels.min === 0) return;
  if (shape.clues?.min === layout.size ** 2) {
    throw new UsageError(`A filled ${layoutName(layout)} grid cannot have ${levelsText(ladder, levels)}.`);
  }
}
