import { readFileSync } from 'node:fs';

export const readFixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

/** The rows of a tab-separated fixture, without its comments. */
export const fixtureRows = (name) =>
  readFixture(name)
    .split('\n')
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => line.split('\t'));

export const techniqueFixtures = (id) => JSON.parse(readFixture(`techniques/${id}.json`));
