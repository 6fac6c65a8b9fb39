import Lightbulb from '@lucide/svelte/icons/lightbulb';
import Users from '@lucide/svelte/icons/users';
import type { Component } from 'svelte';
import type { Icon } from '../../ui/icon';
import type { Game } from '../game.svelte';

/** A tab beside the game. Its component fills a flex column, and lives only while it is shown. */
export interface PlayPanel {
  id: string;
  /** One short word. */
  title: string;
  icon: Icon;
  load(): Promise<{ default: Component<{ game: Game }> }>;
  /** Whether this game has any use for it. */
  when?(game: Game): boolean;
}

export const PANELS: PlayPanel[] = [
  { id: 'players', title: 'Players', icon: Users, load: () => import('./PlayersTab.svelte') },
  { id: 'advisor', title: 'Advisor', icon: Lightbulb, load: () => import('./AdvisorPanel.svelte') },
];
