import { createContext, Script } from 'node:vm';
import type { Shield } from '../workers/job.js';

export interface Interrupt {
  signal: AbortSignal;
  shield: Shield;
  /** Hands Ctrl-C back to the system, which ends the process at once. */
  release(): void;
}

/** Turns the first Ctrl-C into a signal, so that a batch can keep what it has finished. */
export function catchInterrupt(): Interrupt {
  const controller = new AbortController();
  const release = (): void => void process.off('SIGINT', interrupt);
  const interrupt = (): void => {
    release();
    controller.abort();
  };
  process.on('SIGINT', interrupt);

  // A listener would have to wait for the puzzle in hand. Only a script's run can be broken into.
  const context = createContext();
  const script = new Script('work()');
  const shield: Shield = (work) => {
    context.work = work;
    try {
      script.runInContext(context, { breakOnSigint: true, displayErrors: false });
    } catch (error) {
      if ((error as NodeJS.ErrnoException)?.code !== 'ERR_SCRIPT_EXECUTION_INTERRUPTED') throw error;
      interrupt();
    }
  };
  return { signal: controller.signal, shield, release };
}
