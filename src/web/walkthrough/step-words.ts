import type { Step } from '../../engine/step.js';
import type { Branch } from '../../engine/technique.js';
import { afterTitle } from '../../teaching/lesson/outline.js';
import { element } from '../dom.js';

/** A step's title and sentences, with its notation and the cases of its argument. */
export function stepWords(step: Step): HTMLElement[] {
  const { title, notation, branches } = step;
  const words: HTMLElement[] = [element('h3', {}, title), element('p', {}, afterTitle(step))];
  if (notation !== undefined) words.push(element('p', {}, element('code', {}, notation)));
  if (branches?.length) words.push(branchList(branches));
  return words;
}

function branchList(branches: readonly Branch[]): HTMLElement {
  const items = branches.map((it) => element('li', {}, it.text, it.branches && branchList(it.branches)));
  return element('ul', { className: 'branches' }, ...items);
}
