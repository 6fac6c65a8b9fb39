import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { app } from 'electron';

const RUNNING = -1;

export interface CommandJob {
  /** The bundle of the command line. */
  program: string;
  words: string[];
  /** Shared. The thread stores its exit status here. */
  status: Int32Array;
}

/**
 * The fuses keep the program from acting as Node, so a command runs in a thread of the shell. The shell blocks until
 * it ends: Chromium would start as soon as this script returned, and it needs a display.
 */
export function runCommand(words: string[]): void {
  const status = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)).fill(RUNNING);
  const workerData: CommandJob = { program: join(app.getAppPath(), 'waystead.cjs'), words, status };
  new Worker(join(app.getAppPath(), 'command-thread.cjs'), { workerData });
  Atomics.wait(status, 0, RUNNING);
  app.exit(status[0]);
}
