import { showError } from '../ui/toasts.svelte';
import { waits } from '../ui/waits.svelte';
import { app } from './app.svelte';

/** Waits for the host to write to a path. Undefined if the user cancelled it in time. */
export function writing<Result>(
  title: string,
  path: string,
  call: (signal: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> {
  return waits.during(title, ({ stop: { signal } }) => {
    signal.onabort = () => void app.host.cancelWriting(path).catch(showError);
    return call(signal);
  });
}
