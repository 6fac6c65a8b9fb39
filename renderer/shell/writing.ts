import type { WriteTicket } from '../../engine/host/write-api';
import { waits } from '../ui/waits.svelte';
import { app } from './app.svelte';

/** Waits for the host to write a file. Undefined if the user cancelled it, and then nothing is written. */
export function writing<Result>(
  title: string,
  call: (ticket: WriteTicket, signal: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> {
  return waits.during(title, (wait) => {
    const { signal } = wait.stop;
    const ticket = crypto.randomUUID();
    const stopAnswering = app.on('isWriteCancelled', (asked) => {
      if (asked !== ticket) return false;
      wait.isCancellable = false;
      return signal.aborted;
    });
    return call(ticket, signal).finally(stopAnswering);
  });
}
