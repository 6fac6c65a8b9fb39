import { app } from '../app.svelte';

const PREFERENCE = 'tourOffered';

class Tour {
  /** Counts the starts, so that each begins anew. Zero while there is no tour. */
  run = $state(0);

  /** Until it has been taken or turned down. */
  get isOffered(): boolean {
    return app.settings.preferences[PREFERENCE] !== true;
  }

  start(): Promise<void> {
    this.run++;
    return app.setPreference(PREFERENCE, true);
  }

  end(): Promise<void> {
    this.run = 0;
    return app.setPreference(PREFERENCE, true);
  }
}

export const tour = new Tour();
