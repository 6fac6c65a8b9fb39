import { isPackageName } from '../../engine/mod/package/paths';
import { openMapOrSave } from '../playtest/saved-games';
import { showError } from '../ui/toasts.svelte';
import { prime } from '../viewport/warm-up';
import { app } from './app.svelte';

/** `opening` is the path of the map or game that the app was started on, until that is shown. */
export const launchMap = $state<{ opening?: string }>({});

/** Sets the host and the shader compiler to work, so that both are busy while the window is being built. */
export async function openLaunchMap(): Promise<void> {
  const path = app.launch.map;
  if (path === null) return;
  void openMapOrSave(path)
    .catch(showError)
    .then(() => (launchMap.opening = undefined));
  if (isPackageName(path)) return;
  launchMap.opening = path;
  // The call leaves at the end of this task.
  await new Promise((resolve) => setTimeout(resolve));
  prime(app.content);
}
