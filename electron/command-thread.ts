// Makes a thread look to the command line like a process of its own.
import { Console } from 'node:console';
import { createWriteStream } from 'node:fs';
import { createRequire } from 'node:module';
import { isatty, WriteStream } from 'node:tty';
import { workerData } from 'node:worker_threads';
import type { CommandJob } from './command-line';

const { program, words, status } = workerData as CommandJob;

// A thread's output would pass through the main thread, which is blocked.
const [stdout, stderr] = [1, 2].map((fd) =>
  isatty(fd) ? new WriteStream(fd) : createWriteStream('', { fd, autoClose: false }),
);
Object.defineProperties(process, { stdout: { value: stdout }, stderr: { value: stderr } });
globalThis.console = new Console(stdout, stderr);
process.argv = [process.execPath, program, ...words];

process.on('uncaughtException', (error) => stderr.write(`${error.stack}\n`, () => process.exit(1)));
process.on('exit', (code) => {
  Atomics.store(status, 0, code);
  Atomics.notify(status, 0);
});
createRequire(import.meta.url)(program);
