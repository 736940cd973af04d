import { Batch, type Source } from '../workers/batch.js';
import type { ItemOf, JobName, JobSpec, ReportOf } from '../workers/jobs.js';
import type { Frame } from '../workers/print/printer.js';
import type { Printout } from '../workers/puzzle-job.js';
import { catchInterrupt } from './interrupt.js';
import type { Output } from './output.js';
import { mayDraw, startProgress } from './progress.js';
import { hasFailed, INTERRUPTED, isCutShort, NOT_ALL_OK, raiseStatus, say } from './status.js';

/** Runs a batch as a command does: with a progress bar, and ending early at Ctrl-C. */
export async function* reportsOf<Name extends JobName>(
  spec: JobSpec<Name>,
  source: Source<ItemOf<Name>>,
  output: Output,
  jobs: number | undefined,
): AsyncGenerator<ReportOf<Name>> {
  const { signal, shield, release } = catchInterrupt();
  const batch = new Batch(spec, source, { jobs, signal, shield });
  const stopProgress = mayDraw(output) && startProgress(() => ({ done: batch.done, total: source.total() }));
  try {
    yield* batch.reports();
  } finally {
    if (stopProgress) stopProgress();
    release();
    if (signal.aborted) raiseStatus(INTERRUPTED);
  }
}

/** Writes printouts as one well-formed listing, and passes on their failures. */
export async function writeListing<Piece extends Printout>(
  printouts: AsyncIterable<Piece>,
  { head = '', separator = '', tail = '' }: Frame,
  output: Output,
  inspect?: (printout: Piece) => void,
): Promise<void> {
  let isEmpty = true;
  for await (const printout of printouts) {
    const { text, failed, messages } = printout;
    if (failed > 0) raiseStatus(NOT_ALL_OK);
    if (text !== '') {
      await output.write((isEmpty ? head : separator) + text);
      isEmpty = false;
    }
    if (messages.length > 0) say(messages.join('\n'));
    inspect?.(printout);
  }
  if (isEmpty && isCutShort()) return;
  const rest = isEmpty ? head + tail : tail;
  if (rest !== '') await output.write(rest);
  // A run that failed to produce anything must not replace an earlier file with an empty listing.
  if (isEmpty && rest !== '' && hasFailed()) output.discard();
}
