import { expect, test } from 'vitest';
import { hintRecord } from '../../src/teaching/hint.js';
import { techniqueFixtures } from '../support/fixtures.js';

const textsOf = (id) =>
  techniqueFixtures(id).flatMap((record) =>
    hintRecord(record, { technique: id, all: true }).steps.map(({ text }) => text),
  );

test('a list of combinations says when the candidates have shortened it', () => {
  const texts = ['cage-combination', 'cage-clash'].flatMap(textsOf).join(' ');
  expect(texts).toContain('make 9. Only 1+2+6 fits the candidates left there.');
  expect(texts).toContain('make 8. Only 1+7, 2+6 and 3+5 fit.');
});

test('an innie-outie difference works through one of its eliminations', () => {
  expect(textsOf('innie-outie-difference').join(' ')).toContain(
    'r3c1 + r8c1 + r9c1 = r2c2 + 20. A 3 in r3c1 would need r8c1 + r9c1 = r2c2 + 17',
  );
});
