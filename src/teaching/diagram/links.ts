import type { StepCandidate, StepLink } from '../../engine/step.js';
import { type Arrow, arrowLayers, type Curve, pointOn, shortened } from './arrows.js';
import type { Layout } from './layout.js';
import { bandAround } from './outlines.js';
import { INK } from './palette.js';
import { distance, type Layer, type Point, shifted } from './shapes.js';

/** Something that arrows should keep off, and how much it matters. */
export interface Obstacle extends Point {
  reach: number;
  weight: number;
}

/** How far to either side an arrow's control points may lie, in cells. Gentler bends come first. */
const BENDS = [0, 0.2, -0.2, 0.38, -0.38, 0.6, -0.6, 0.9, -0.9];
/** Between neighbouring marks a straight arrow would have no length, so it loops out. */
const LOOPS = [0.45, -0.45, 0.6, -0.6];
/** The map of obstacles has this many squares along a cell. */
const RESOLUTION = 14;
const WALL_WEIGHT = 1.2;

/** The step's links as arrows that find their way between the digits, and a band round each group. */
export function linkLayers(
  links: readonly StepLink[],
  locate: (candidate: StepCandidate) => Point | undefined,
  obstacles: readonly Obstacle[],
  layout: Layout,
): Layer[] {
  const router = new Router(layout, obstacles);
  const bandGap = 1.2 * layout.markReach;
  const bands = new Set<string>();
  const arrows: Arrow[] = [];
  for (const { from, to, strong } of links) {
    const ends = [from, to].map((end) => [...new Set(end.flatMap((candidate) => locate(candidate) ?? []))]);
    for (const end of ends) if (end.length > 1) bands.add(bandAround(end, bandGap));
    const pairs = ends[0].flatMap((start) => ends[1].filter((it) => it !== start).map((end) => [start, end]));
    const [nearest] = pairs.sort(([a, b], [c, d]) => distance(a, b) - distance(c, d));
    if (nearest === undefined) continue;
    const [startGap, endGap] = ends.map((end) => (end.length > 1 ? bandGap : 1.08 * layout.markReach));
    arrows.push({ curve: router.route(nearest[0], nearest[1], startGap, endGap), strong });
  }
  return [
    { path: [...bands].join(''), stroke: INK.link, width: layout.thin },
    ...arrowLayers(arrows, layout.medium),
  ];
}

/** Chooses each arrow's bend by what it would cross, on a coarse map of the digits and earlier arrows. */
class Router {
  private readonly square: number;
  private readonly across: number;
  private readonly costs: Float32Array;

  constructor(
    private readonly layout: Layout,
    obstacles: readonly Obstacle[],
  ) {
    this.square = layout.cell / RESOLUTION;
    this.across = layout.tables.size * RESOLUTION;
    this.costs = new Float32Array(this.across ** 2);
    for (const obstacle of obstacles) this.block(obstacle);
    this.blockThickLines();
  }

  route(start: Point, end: Point, startGap: number, endGap: number): Curve {
    const isShort = distance(start, end) < startGap + endGap + 0.2 * this.layout.cell;
    const bends = isShort ? LOOPS : BENDS;
    let best = { curve: [start, start, end, end] as Curve, cost: Infinity };
    for (const first of bends) {
      for (const second of isShort ? [first] : bends.filter((bend) => bend * first >= 0)) {
        const effort = 2 * (Math.abs(first) + Math.abs(second) + Math.abs(first - second));
        if (effort >= best.cost) continue;
        const curve = shortened(this.bent(start, end, first, second), startGap, endGap);
        const cost = this.pointsAlong(curve).reduce((sum, point) => sum + this.costAt(point), effort);
        if (cost < best.cost) best = { curve, cost };
      }
    }
    for (const point of this.pointsAlong(best.curve))
      this.block({ ...point, reach: this.square, weight: 0.4 });
    return best.curve;
  }

  private bent(start: Point, end: Point, first: number, second: number): Curve {
    const length = distance(start, end);
    const [x, y] = [(end.x - start.x) / length, (end.y - start.y) / length];
    const { cell } = this.layout;
    const lead = length < 0.6 * cell ? -0.08 * cell : length / 5;
    return [
      start,
      shifted(start, lead * x + first * cell * y, lead * y - first * cell * x),
      shifted(end, -lead * x + second * cell * y, -lead * y - second * cell * x),
      end,
    ];
  }

  private pointsAlong(curve: Curve): Point[] {
    const count = 4 + Math.ceil(distance(curve[0], curve[3]) / (1.5 * this.square));
    const points: Point[] = [];
    for (let index = 0; index <= count; index++) points.push(pointOn(curve, index / count));
    return points;
  }

  /** The index of the point's square, or -1 outside the grid. */
  private squareAt(x: number, y: number): number {
    const column = Math.floor((x - this.layout.origin) / this.square);
    const row = Math.floor((y - this.layout.origin) / this.square);
    return Math.min(row, column) < 0 || Math.max(row, column) >= this.across
      ? -1
      : row * this.across + column;
  }

  private costAt({ x, y }: Point): number {
    const index = this.squareAt(x, y);
    return index < 0 ? 100 : this.costs[index];
  }

  /** An arrow that ran along a thick line would vanish in it. Crossing one costs every route the same. */
  private blockThickLines(): void {
    const { tables } = this.layout;
    const { size } = tables;
    const boxAt = (row: number, column: number): number =>
      Math.min(row, column) < 0 || Math.max(row, column) >= this.across
        ? -1
        : tables.boxOf(Math.floor(row / RESOLUTION) * size + Math.floor(column / RESOLUTION));
    const isWall = (row: number, column: number, down: number, right: number): boolean =>
      boxAt(row - down, column - right) !== boxAt(row + down, column + right);
    for (let edge = 0; edge < this.across; edge += edge % RESOLUTION === 0 ? RESOLUTION - 1 : 1) {
      for (let along = 0; along < this.across; along++) {
        if (isWall(edge, along, 1, 0)) this.costs[edge * this.across + along] += WALL_WEIGHT;
        if (isWall(along, edge, 0, 1)) this.costs[along * this.across + edge] += WALL_WEIGHT;
      }
    }
  }

  /** Digits are taller than they are wide. */
  private block({ x, y, reach, weight }: Obstacle): void {
    for (let down = -reach; down <= reach; down += this.square / 2) {
      for (let right = -0.8 * reach; right <= 0.8 * reach; right += this.square / 2) {
        const index = this.squareAt(x + right, y + down);
        if (index >= 0) this.costs[index] = Math.max(this.costs[index], weight);
      }
    }
  }
}
