import { Missing } from './data.js';

export { median } from '../scripts/statistics.js';

/** A figure beside its target. */
export interface Figure {
  cells: string[];
  /** Left out when there is nothing to hold the figure against. */
  met?: boolean;
}

export interface Row {
  name: string;
  measure(): Figure | Promise<Figure>;
}

export const percent = (share: number): string => `${Number((100 * share).toFixed(2))}%`;

export const shareOf = <T>(items: readonly T[], holds: (item: T, index: number) => boolean): number =>
  items.filter(holds).length / items.length;

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** To three figures. */
export const rounded = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** Prints a Markdown table, a row as soon as it is measured. A miss or a wrong answer makes the exit status 1. */
export async function report(headings: readonly string[], rows: readonly Row[], only: RegExp): Promise<void> {
  const print = (cells: readonly string[]): void => console.log(`| ${cells.join(' | ')} |`);
  print([...headings, 'Met']);
  print([...headings, ''].map(() => '---'));
  for (const { name, measure } of rows.filter((row) => only.test(row.name))) {
    try {
      const { cells, met } = await measure();
      print([name, ...cells, met === undefined ? '' : met ? 'yes' : '**no**']);
      if (met === false) process.exitCode = 1;
    } catch (error) {
      const isSkipped = error instanceof Missing;
      const reason = `${isSkipped ? 'skipped' : '**failed**'}: ${(error as Error).message.split('\n')[0]}`;
      print([name, reason, ...headings.slice(1).map(() => '')]);
      if (!isSkipped) process.exitCode = 1;
    }
  }
}
