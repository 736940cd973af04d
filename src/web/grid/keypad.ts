import { range } from '../../engine/bits.js';
import { digitName } from '../../engine/words.js';
import type { Position } from '../../teaching/position.js';
import { element, fill, setVariables } from '../dom.js';

/** Keys in one row, for each size whose digits do not fit in one. */
const KEYS_ACROSS: Record<number, number> = { 12: 6, 16: 8, 25: 9 };

/** A key for each digit, which says how many of it are still to be placed. */
export class Keypad {
  private keys: HTMLButtonElement[] = [];

  constructor(
    private readonly root: HTMLElement,
    private readonly press: (digit: number) => void,
  ) {}

  update({ size, values }: Position): void {
    if (this.keys.length !== size) this.build(size);
    this.keys.forEach((key, index) => {
      const left = Math.max(0, size - values.filter((digit) => digit === index + 1).length);
      key.dataset.left = String(left);
      key.title = `${left} left`;
    });
  }

  private build(size: number): void {
    this.keys = range(size).map((index) => {
      const name = digitName(index + 1);
      return element(
        'button',
        { type: 'button', ariaLabel: name, onclick: () => this.press(index + 1) },
        name,
      );
    });
    setVariables(fill(this.root, ...this.keys), { across: KEYS_ACROSS[size] ?? size });
  }
}
