import type { PaneGroupStorage } from 'paneforge';
import { showError } from '../ui/toasts.svelte';
import { app } from './app.svelte';

/** Keeps a pane group's sizes among the user's preferences. They are filed under the panes' limits, so keep those constant. */
export const paneSizes: PaneGroupStorage = {
  getItem: (key) => app.settings.preferences[key]?.toString() ?? null,
  setItem(key, sizes) {
    if (app.settings.preferences[key] !== sizes) app.setPreference(key, sizes).catch(showError);
  },
};
