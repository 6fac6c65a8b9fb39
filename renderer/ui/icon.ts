import type { Component } from 'svelte';

/** An icon from `@lucide/svelte/icons/NAME`. */
export type Icon = Component<{ size?: number }>;
