import type { Grade } from '../../engine/records.js';

/** The terminal that output goes to. */
export interface Terminal {
  columns: number;
  color: boolean;
}

const COLORS = {
  bold: 1,
  faint: 2,
  fault: 31,
  easy: 32,
  medium: 36,
  hard: 34,
  expert: 33,
  master: 35,
  extreme: 91,
} satisfies Record<Grade | 'bold' | 'faint' | 'fault', number>;

export type Style = keyof typeof COLORS;

export const styled = (text: string, style: Style | undefined, terminal?: Pick<Terminal, 'color'>): string =>
  style && terminal?.color ? `\x1b[${COLORS[style]}m${text}\x1b[0m` : text;

/** Spells out control characters, which a terminal would obey. Tabs and newlines stay. */
export const printable = (text: string): string =>
  text.replace(/[^\P{Cc}\t\n]/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
