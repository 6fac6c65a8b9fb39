import { app } from './app.svelte';

/** Keeps the page in the chosen theme, or in the system's. Call it from a component. */
export function followTheme(): void {
  $effect.pre(() => {
    document.documentElement.dataset.theme = app.dark ? 'dark' : 'light';
  });
}
