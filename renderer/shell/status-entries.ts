import type { Snippet } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';

export interface StatusEntry {
  side: 'left' | 'right';
  content: Snippet;
}

export const statusEntries = new SvelteSet<StatusEntry>();
