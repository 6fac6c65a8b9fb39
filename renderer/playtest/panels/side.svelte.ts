import { playtest } from '../playtest.svelte';

/** Which tab is open beside the game. It outlasts restarts. */
class Side {
  tab = $state('players');

  show(id: string): void {
    this.tab = id;
    playtest.panelsShown = true;
  }
}

export const side = new Side();
