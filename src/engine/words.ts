/** How digits, cells and lists are written, in records and in sentences. */

const SYMBOLS = '.123456789ABCDEFGHIJKLMNOP';

/** `1` to `9`, then `A` for 10 and so on; `.` for an empty cell. */
export const digitName = (digit: number): string => SYMBOLS[digit];

const DIGIT_OF_CODE = new Int8Array(128).fill(-1);
for (let digit = 0; digit < SYMBOLS.length; digit++) DIGIT_OF_CODE[SYMBOLS.charCodeAt(digit)] = digit;
DIGIT_OF_CODE['0'.charCodeAt(0)] = 0;

/** The inverse of `digitName`, from a character code: 0 for `.` and `0`, and -1 for no digit at all. */
export const digitOfCode = (code: number): number => (code < 128 ? DIGIT_OF_CODE[code] : -1);

const codes: number[] = [];

/** A grid as one line, row by row. */
export function gridText(digits: ArrayLike<number>): string {
  codes.length = digits.length;
  for (let cell = 0; cell < digits.length; cell++) codes[cell] = SYMBOLS.charCodeAt(digits[cell]);
  return String.fromCharCode.apply(null, codes);
}

export const cellName = (cell: number, size: number): string =>
  `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;

/** The inverse of `cellName`: -1 unless the name is that of a cell in the grid. */
export function cellOfName(name: string, size: number): number {
  const [, row, col] = (/^r(\d+)c(\d+)$/i.exec(name) ?? []).map(Number);
  return row >= 1 && row <= size && col >= 1 && col <= size ? (row - 1) * size + col - 1 : -1;
}

/** "a", "a and b", "a, b and c". */
export function list(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  let text = items[0] ?? '';
  for (let index = 1; index < items.length; index++) {
    text += (index < items.length - 1 ? ', ' : ` ${conjunction} `) + items[index];
  }
  return text;
}

export const digitList = (digits: readonly number[], conjunction?: 'and' | 'or'): string =>
  list(digits.map(digitName), conjunction);

/** "a 7", "an 8". */
export const aDigit = (digit: number): string =>
  `${'8AEFHILMNO'.includes(digitName(digit)) ? 'an' : 'a'} ${digitName(digit)}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "1 cell", "3 cells". */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** A count as a word, so that it is not mistaken for a digit of the puzzle. */
export const numberWord = (count: number): string => NUMBER_WORDS[count] ?? String(count);
