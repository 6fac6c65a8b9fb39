import { untrack } from 'svelte';
import type { MapChange } from '../../../engine/map/edit/edit';
import type { MapEditor } from '../../../engine/map/edit/map-editor';
import { unlessCancelled, type Work } from '../../../engine/map/work';
import { Jobs } from '../jobs.svelte';
import type { MapOverlay } from './map-overlay';

/** After a change of more nodes than this, starting anew is quicker than following it. */
const MOST_FOLLOWED = 3000;

export type Create = (editor: MapEditor) => MapOverlay | Work<MapOverlay>;

interface Choice {
  editor: MapEditor;
  create: Create;
}

/** The overlay that the user chose. One that takes long to set up is made in slices, and shows once it is ready. */
export class ShownOverlay {
  overlay = $state.raw<MapOverlay>();
  readonly #jobs = new Jobs();
  #choice: Choice | undefined;

  /** Make it while a component starts. It follows whatever `choose` reads. */
  constructor(choose: () => Choice | undefined) {
    $effect.pre(() => {
      const choice = choose();
      // On the same map, the last one stays until the next is ready.
      if (choice?.editor !== this.#choice?.editor) this.overlay = undefined;
      this.#choice = choice;
      untrack(() => this.#restart());
      return () => this.#jobs.cancel();
    });
  }

  /** Returns the nodes beside the edited ones whose cells may have changed. */
  follow(change: MapChange): number[] {
    const isOutdated = this.#jobs.current ? change.nodes.length > 0 : change.nodes.length > MOST_FOLLOWED;
    if (!isOutdated) return this.overlay?.follow?.(change) ?? [];
    this.#restart();
    return [];
  }

  #restart(): void {
    this.#jobs.cancel();
    if (this.#choice) this.#jobs.addForLater('overlay', this.#make(this.#choice));
  }

  *#make(choice: Choice): Work {
    if (choice !== this.#choice) return;
    const made = choice.create(choice.editor);
    const done = 'cellAt' in made ? { result: made } : yield* unlessCancelled(made);
    if (done) this.overlay = done.result;
  }
}
