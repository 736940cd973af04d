import { UsageError } from '../engine/errors.js';
import { type Layout, type LayoutOptions, readLayout } from './layout.js';
import { refuseUnreachable } from './reach.js';
import { readShape, type Shape, type ShapeOptions } from './shape.js';
import { isFree, readTarget, type Target, type TargetOptions, topOf } from './target.js';

export interface GenerateOptions extends LayoutOptions, ShapeOptions, TargetOptions {
  /** The same seed and options give the same puzzles everywhere. By default one is chosen at random. */
  seed?: number | string;
  /** The seconds allowed for each puzzle: 60 by default. */
  timeout?: number;
}

/** Options after checking. It holds functions, so a thread checks the options again, with this seed. */
export interface Request {
  readonly seed: number | string;
  readonly timeout: number;
  readonly layout: Layout;
  readonly shape: Shape;
  readonly target: Target;
}

const SEEDS = 1e9;
/** A newspaper's easy puzzle gives 36 to 38 of its 81 cells. */
const NEWSPAPER_SHARES = [36 / 81, 38 / 81];

/** Throws a `UsageError` that gives the reason when the options are wrong or cannot be met. */
export function checkRequest(options: GenerateOptions = {}): Request {
  const { seed = Math.floor(Math.random() * SEEDS), timeout = 60 } = options;
  if (!(timeout > 0)) throw new UsageError('The timeout must be above 0 seconds.');
  const layout = readLayout(options);
  const shape = readShape(options, layout);
  const target = readTarget(options, layout);
  refuseUnreachable(layout, shape, target);
  return withDefaults({ seed, timeout, layout, shape, target });
}

/** Where the request leaves both the givens and the difficulty free, or the givens of an easy puzzle. */
function withDefaults(request: Request): Request {
  const { layout, shape, target } = request;
  if (shape.clues !== undefined || shape.minimal) return request;
  const { ladder, levels } = target;
  if (isFree(target)) {
    return { ...request, target: { ...target, levels: { min: 0, max: topOf(ladder, 'hard') } } };
  }
  if (levels === undefined || ladder[levels.max].grade !== 'easy' || layout.variants.includes('killer'))
    return request;
  const [min, max] = NEWSPAPER_SHARES.map((share) => Math.round(share * layout.size ** 2));
  return { ...request, shape: { ...shape, usualClues: { min, max } } };
}
