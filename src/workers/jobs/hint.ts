import type { TimeLimit } from '../../engine/attempt.js';
import type { Failed, Hinted } from '../../engine/records.js';
import { ladderFor, rungNamed } from '../../rating/custom-ladder.js';
import { hintRecord } from '../../teaching/hint.js';
import { type LadderSettings, loadLadder } from '../ladder-settings.js';
import { jsonPrinter, textPrinter } from '../print/printer.js';
import { type PuzzleJob, puzzleJob } from '../puzzle-job.js';

export interface HintSettings extends LadderSettings, TimeLimit {
  format: 'text' | 'json' | 'jsonl';
  level?: 1 | 2 | 3;
  techniques?: readonly string[];
  all?: boolean;
}

export async function createJob(settings: HintSettings): Promise<PuzzleJob<Hinted>> {
  const { format, level, techniques, all, timeout } = settings;
  const options = { ...(await loadLadder(settings)), level, techniques, all, timeout };
  for (const id of techniques ?? []) rungNamed(ladderFor(options), id);
  const printer = format === 'text' ? textPrinter(hintText, all ? '\n' : '') : jsonPrinter(format);
  return puzzleJob<Hinted>((record) => hintRecord(record, options), printer);
}

const hintText = (result: Hinted | Failed): string => (result.status === 'ok' ? result.hint : result.message);
