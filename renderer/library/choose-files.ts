import { showError } from '../ui/toasts.svelte';

/** Opens the system's dialog, in a browser as in the desktop app. `accept` is an ending or a media type. */
export function chooseFiles(
  accept: string,
  multiple: boolean,
  use: (files: File[]) => Promise<unknown>,
): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple });
  input.onchange = (): void => {
    if (input.files?.length) use([...input.files]).catch(showError);
  };
  input.click();
}
