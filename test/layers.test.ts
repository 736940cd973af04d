import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { expect, it } from 'vitest';
import { inProject } from './cli/command.js';

const LAYERS = ['engine', 'formats', 'techniques', 'rating', 'generator', 'teaching'];

const layerOf = (path) => LAYERS.indexOf(path.split('/')[0]);
const imports = readdirSync(inProject('src'), { recursive: true })
  .filter((file) => file.endsWith('.ts') && layerOf(file) >= 0)
  .flatMap((file) => {
    const source = readFileSync(inProject(`src/${file}`), 'utf8');
    return [...source.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, target]) => ({ file, target }));
  });

it('imports point one way', () => {
  const upward = imports.filter(({ file, target }) => {
    const layer = layerOf(normalize(join(dirname(file), target)));
    return target.startsWith('.') && (layer < 0 || layer > layerOf(file));
  });
  expect(imports.length).toBeGreaterThan(100);
  expect(upward).toEqual([]);
});

it('only PDF output and the shells need Node', () => {
  const needingNode = imports.filter(({ target }) => /^(node:|pdfkit|fontkit|libsql|tinypool)/.test(target));
  expect(needingNode.filter(({ file }) => !file.startsWith('teaching/print/'))).toEqual([]);
});
