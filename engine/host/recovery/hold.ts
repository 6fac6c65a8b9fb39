// Marks a journal as in use. A dead process's mark ends at once, and after a restart, when its id may be another's, by age.
import { readFile, rm, stat, utimes } from 'node:fs/promises';
import { hostname } from 'node:os';
import { writeFileSafely } from '../write-file';

const BEAT_MILLISECONDS = 5000;
const STALE_MILLISECONDS = 30_000;

export const HOLD_ENDING = '.lock';

const beats = new Map<string, NodeJS.Timeout>();

export async function hold(file: string): Promise<void> {
  await writeFileSafely(file, `${process.pid} ${hostname()}`);
  const beat = (): void => void utimes(file, new Date(), new Date()).catch(() => {});
  if (!beats.has(file)) beats.set(file, setInterval(beat, BEAT_MILLISECONDS).unref());
}

export async function release(file: string): Promise<void> {
  clearInterval(beats.get(file));
  beats.delete(file);
  await rm(file, { force: true });
}

export async function isHeld(file: string): Promise<boolean> {
  if (beats.has(file)) return true;
  const mark = await Promise.all([stat(file), readFile(file, 'utf8')]).catch(() => undefined);
  if (!mark || Math.abs(Date.now() - mark[0].mtimeMs) > STALE_MILLISECONDS) return false;
  const pid = parseInt(mark[1]);
  // The Waystead folder may be shared with another machine.
  return mark[1] !== `${pid} ${hostname()}` || (pid !== process.pid && isRunning(pid));
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
