import type { Work } from '../../engine/map/work';

/** A third of a frame at 60 a second. The last slice also pays for what follows from the job. */
export const SLICE_MILLISECONDS = 5;

// A timer would wait 4 ms between slices, and a whole second in a hidden window.
const turns = new MessageChannel();
const waiting: (() => void)[] = [];
turns.port1.onmessage = (): void => waiting.shift()?.();

export function inNextTask(go: () => void): void {
  waiting.push(go);
  turns.port2.postMessage(null);
}

/** For work that changes nothing in use, and so can be dropped where it is: `heed` hears of each slice, and may throw. */
export async function sliced<Result>(work: Work<Result>, heed: (share: number) => void): Promise<Result> {
  await new Promise<void>(inNextTask);
  for (;;) {
    const end = performance.now() + SLICE_MILLISECONDS;
    let step = work.next();
    while (!step.done && performance.now() < end) step = work.next();
    await new Promise<void>(inNextTask);
    if (step.done) return step.value;
    heed(step.value);
  }
}
