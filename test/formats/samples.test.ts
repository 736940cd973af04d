import { describe, expect, it } from 'vitest';
import { readText } from '../../src/formats/reader.js';
import { expected, read, sample, stream } from './support.js';

const NEIGHBOURS = {
  'as saved': (text) => text,
  'with CRLF': (text) => text.replace(/\r?\n/g, '\r\n'),
  'with CR': (text) => text.replace(/\r?\n/g, '\r'),
  'with a byte-order mark': (text) => `\ufeff${text}`,
  'with no final newline': (text) => text.trimEnd(),
  'with a title': (text) => `Club puzzles, week 12\n\n${text}`,
  'double spaced': (text) => text.replace(/\n/g, '\n\n'),
  'with trailing spaces': (text) => text.replace(/(?=\r?\n)/g, '  '),
  indented: (text) => text.replace(/^/gm, '    '),
  'in a code fence': (text) => `\`\`\`\n${text}\n\`\`\`\n`,
};

describe.each(Object.entries(expected))('%s', (name, puzzles) => {
  it.each(Object.keys(NEIGHBOURS))('reads %s', (how) => {
    expect(read(NEIGHBOURS[how](sample(name)))).toEqual(puzzles);
  });

  it('reads twice over, as from cat', () => {
    expect(read(`${sample(name)}\n${sample(name)}`)).toEqual([...puzzles, ...puzzles]);
  });

  it('reads the same from a stream, wherever its chunks end', async () => {
    const text = sample(name).replace(/\r?\n/g, '\r\n');
    for (const length of [1, 7, 83, 1e6]) expect(await stream(text, length)).toEqual(readText(text));
  });
});

it('reads all the forms mixed in one input', () => {
  expect(read(Object.keys(expected).map(sample).join('\n'))).toEqual(Object.values(expected).flat());
});

it('gives each puzzle the line where it starts', () => {
  const lines = (name) => readText(sample(name)).map((entry) => entry.line);
  expect(lines('lines-rated.txt')).toEqual([4, 5, 7]);
  expect(lines('numbered-grids.txt')).toEqual([2, 12]);
  expect(lines('semicolons.csv')).toEqual([3, 5]);
  expect(lines('pack.opensudoku')).toEqual([4, 5]);
});
