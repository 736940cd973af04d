import { digitBit, range } from '../engine/bits.js';
import type { Deadline } from '../engine/deadline.js';
import { withinBudget } from '../engine/exact/budget.js';
import { firstSolution, optionsOf, randomSolution } from '../engine/exact/search.js';
import type { Random } from '../engine/random.js';
import { type Tables, tablesFor } from '../engine/tables.js';
import { drawCages, withCages } from './cages.js';
import type { Draft, Grid } from './draft.js';
import type { Layout } from './layout.js';
import { Regions } from './regions.js';
import type { Request } from './request.js';

/** The deadline checks allowed for filling one jigsaw layout, or for one change to a solution. */
const FILL_BUDGET = 30;
const TRADES_PER_CELL = 6;
/** The share of the cells that an odd-even puzzle marks. */
const MARKED_SHARE = 0.4;

/** A random full grid, with random regions, parity marks and cages where the layout calls for them. */
export function randomGrid({ layout, shape }: Request, random: Random, deadline: Deadline): Grid {
  const { size, variants } = layout;
  let grid: Grid | undefined;
  for (let tries = 0; grid === undefined; tries++) {
    deadline.check();
    grid = variants.includes('jigsaw')
      ? fillJigsaw(layout, tries, random, deadline)
      : fill(tablesFor(size, layout.rules), random, deadline);
  }
  if (variants.includes('odd-even')) {
    const { solution } = grid;
    const marked = new Set(
      random
        .shuffle([...shape.orbits])
        .slice(0, MARKED_SHARE * shape.orbits.length + 1)
        .flat(),
    );
    const parity = Array.from(solution, (digit, cell) => (marked.has(cell) ? 'EO'[digit % 2] : '.')).join('');
    grid = { tables: tablesFor(size, { ...grid.tables.rules, parity }), solution };
  }
  return variants.includes('killer') ? withCages(grid, drawCages(grid, range(size * size), random)) : grid;
}

/** A solution that keeps the draft's givens, apart from the freed ones, and differs in one of those. */
export function nearbySolution(
  { tables, solution, givens }: Draft,
  freed: readonly number[],
  random: Random,
  deadline: Deadline,
): Uint8Array | undefined {
  const options = optionsOf(tables, givens);
  for (const cell of freed) options[cell] = tables.allowed[cell];
  const changed = random.pick(freed);
  options[changed] &= ~digitBit(solution[changed]);
  return withinBudget(FILL_BUDGET, deadline, (budget) => firstSolution(tables, options, budget));
}

function fill(tables: Tables, random: Random, deadline: Deadline): Grid | undefined {
  const solution = withinBudget(tables.cellCount / 4, deadline, (budget) =>
    randomSolution(tables, random, budget),
  );
  return solution && { tables, solution };
}

function fillJigsaw(
  { size, rules }: Layout,
  tries: number,
  random: Random,
  deadline: Deadline,
): Grid | undefined {
  const regions = new Regions(size, size >= 6 && tries < 8);
  for (let trades = TRADES_PER_CELL * size * size; trades > 0; trades--) regions.trade(random);
  if (regions.rectangles > size / 3) return undefined;
  return fill(tablesFor(size, { ...rules, regions: regions.toString() }), random, deadline);
}
