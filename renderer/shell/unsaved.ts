import { SvelteSet } from 'svelte/reactivity';
import { listed } from '../../engine/util/words';
import { ask } from '../ui/ask.svelte';

export interface Savable {
  readonly name: string;
  /** Reactive. */
  readonly dirty: boolean;
  /** False when it stays unsaved, as when the user cancels the file dialog. */
  save: () => Promise<boolean>;
}

const tracked = new SvelteSet<Savable>();

/** Everything that closing the window could lose. */
export const unsaved = {
  get all(): Savable[] {
    return [...tracked].filter((work) => work.dirty);
  },

  /** Returns the function that ends the tracking. */
  track(work: Savable): () => void {
    tracked.add(work);
    return () => void tracked.delete(work);
  },

  /** Offers to save those that are dirty. True when they may now be closed or replaced. */
  async settle(...works: Savable[]): Promise<boolean> {
    const dirty = works.filter((work) => work.dirty);
    if (dirty.length === 0) return true;
    const names = listed(dirty.map(({ name }) => `“${name}”`));
    const answer = await ask({
      title: 'Save your changes?',
      message: `Your changes to ${names} will be lost unless you save them.`,
      choices: [
        { answer: 'discard', label: 'Don’t save', variant: 'danger' },
        { answer: 'save', label: 'Save', variant: 'primary' },
      ],
    });
    if (answer !== 'save') return answer === 'discard';
    for (const work of dirty) if (!(await work.save())) return false;
    return true;
  },
};
