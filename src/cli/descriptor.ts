import { fstatSync, writeSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Plain file descriptors. Node's streams, which `process.stdout` and `node:tty` load, take longer to start
 * than a puzzle takes to grade, so they are used only where they are needed.
 */

export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;

export function isTerminal(fd: number): boolean {
  return fstatSync(fd).isCharacterDevice() && createRequire(import.meta.url)('node:tty').isatty(fd);
}

export async function writeAll(fd: number, data: string | Uint8Array): Promise<void> {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(fd, bytes, written);
    } catch (error) {
      // A pipe that another program has made non-blocking is full.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      await sleep(1);
    }
  }
}
