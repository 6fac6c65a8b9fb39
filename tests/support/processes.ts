import type { ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';

export async function firstLine(stream: Readable) {
  for await (const line of createInterface({ input: stream })) return line;
  throw new Error('The process ended without printing a line');
}

export async function stop(child: ChildProcess) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  await new Promise((done) => child.once('exit', done).kill());
}
