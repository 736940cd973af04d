import { describe, expect, test } from 'vitest';
import { generate, hint } from '../../src/index.js';
import {
  button,
  cells,
  expectDigits,
  expectText,
  flagged,
  labels,
  linkTo,
  PHONE,
  visit,
  withDigit,
} from './browser.js';

const made = generate({ technique: 'pointing', seed: 1 });
const { puzzle, solution } = made;
const empty = puzzle.indexOf('.');

async function selected(cell = empty) {
  const page = await visit(linkTo(made));
  await cells(page).nth(cell).click();
  return page;
}

const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

describe('by keyboard', () => {
  test('digits, pencil marks, undo and redo', async () => {
    const page = await selected();
    const label = async () => (await labels(page))[empty];
    await press(page, 'Shift+Digit7', 'Space', '2', '4', '4', 'Space');
    expect(await label()).toMatch(/empty, pencil marks 2 7$/);
    await press(page, solution[empty]);
    await expectDigits(page, withDigit(puzzle, empty, solution[empty]));
    await press(page, 'Control+z', 'Control+z');
    expect(await label()).toMatch(/marks 2 4 7$/);
    await press(page, 'Control+y', 'Control+Shift+Z');
    await expectDigits(page, withDigit(puzzle, empty, solution[empty]));
    await press(page, 'Delete', 'Delete');
    expect(await label()).toMatch(/empty$/);
  });

  test('arrows move the focus, givens cannot be changed, and a clash is flagged', async () => {
    const page = await selected(0);
    await press(page, 'ArrowUp', 'ArrowRight');
    expect(await page.locator(':focus').getAttribute('aria-label')).toMatch(/^Row 9, column 2/);
    const given = puzzle.search(/\d/);
    await cells(page).nth(given).click();
    await press(page, 'Delete', solution[empty]);
    await cells(page).nth(empty).click();
    await press(page, puzzle[given]);
    await expectDigits(page, withDigit(puzzle, empty, puzzle[given]));
    expect(await flagged(page)).toEqual(expect.arrayContaining([given, empty]));
  });

  test('letters are the digits of a large grid', async () => {
    const large = generate({ size: 16, grade: 'easy', seed: 1 });
    const cell = large.puzzle.indexOf('.');
    const page = await visit(linkTo(large));
    await cells(page).nth(cell).click();
    await press(page, 'Shift+KeyC', 'h');
    expect((await labels(page))[cell]).toMatch(/marks C$/);
    await press(page, 'g');
    await expectDigits(page, withDigit(large.puzzle, cell, 'G'));
  });
});

describe('on a phone', () => {
  test('a killer can be solved by touch', async () => {
    const killer = generate({ size: 4, variant: 'killer', seed: 1 });
    const page = await visit(linkTo(killer), PHONE);
    expect((await labels(page))[0]).toMatch(/in the \d+ cage at r1c1/);
    for (const [cell, digit] of [...killer.solution].entries()) {
      await cells(page).nth(cell).tap();
      await button(page, digit).tap();
    }
    await expectText(page, '#solved', 'Solved');
    expect(await button(page, 'Play another').isVisible()).toBe(true);
  });

  test('the largest grid fits the screen, and can be zoomed', async () => {
    const page = await visit(linkTo(generate({ size: 25, grade: 'easy', clues: '500-520', seed: 1 })), PHONE);
    await button(page, 'Zoom in').tap();
    expect((await cells(page).first().boundingBox()).width).toBeGreaterThan(32);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
});

describe('hints', () => {
  test('tell more in three levels, and then take the step', async () => {
    const page = await selected();
    for (const level of [1, 2, 3]) {
      await press(page, '?');
      await expectText(page, '#hint', `Hint ${level} of 3`);
      const [{ title, text }] = hint(made, { level }).steps;
      expect(await page.locator('#hint-text').textContent()).toBe(text.replace(`${title}. `, title));
    }
    await button(page, 'Do it for me').click();
    const [{ row, col, digit }] = hint(made).steps[0].placements;
    await expectDigits(page, withDigit(puzzle, (row - 1) * 9 + col - 1, String(digit)));
  });

  test('point out mistakes first', async () => {
    const page = await selected();
    await press(page, solution[empty] === '1' ? '2' : '1', '?');
    await expectText(page, '#hint', 'it is wrong');
    expect(await flagged(page)).toEqual([empty]);
  });

  test('lead all the way through a puzzle that needs eliminations', async () => {
    const jigsaw = generate({ size: 5, variant: 'jigsaw', technique: 'pointing', seed: 1 });
    const page = await visit(linkTo(jigsaw));
    while (await page.locator('#solved').isHidden()) {
      for (const next of ['Show where', 'Show the step', 'Do it for me']) {
        await press(page, '?');
        await button(page, next).waitFor();
      }
      await press(page, '?');
    }
    await expectDigits(page, jigsaw.solution);
  });
});

describe('progress', () => {
  test('survives a reload with its undo, and is offered on the next visit', async () => {
    const page = await selected();
    await press(page, solution[empty]);
    await button(page, 'Fill in pencil marks').click();
    const before = await labels(page);
    await page.reload();
    await expect.poll(() => labels(page)).toEqual(before);
    await page.goto(page.url().split('#')[0]);
    await expectText(page, 'h1', 'Where you left off');
    await press(page, 'Control+z', 'Control+z');
    await expectDigits(page, puzzle);
  });

  test('that has been spoilt is passed over', async () => {
    const page = await selected();
    const save = (game) => JSON.stringify([{ puzzle, game, past: [], seconds: 0, isSolved: false }]);
    const marks = Array(81).fill('');
    for (const junk of [
      '{',
      'null',
      '[7, {}]',
      save({ placed: [1], marks }),
      save({ placed: Array(81).fill(12), marks }),
    ]) {
      await page.evaluate((text) => localStorage.setItem('gradoku.games.v1', text), junk);
      await page.reload();
      await expectDigits(page, puzzle);
    }
  });
});
