import { paletteKey } from '../../engine/map/edit/carry-over';
import { openMap } from '../map/open-map.svelte';
import { sendAhead } from '../map/send-ahead';
import { mod } from '../mod/open-mod.svelte';
import { app } from '../shell/app.svelte';
import { messageOf } from '../ui/toasts.svelte';
import { Journal, type JournalHost } from './journal';
import { mapSource, modSource } from './work-sources';

const host: JournalHost = {
  // What is edited while a large map is on its way follows in the next change.
  async startJournal(id, work) {
    if (work.kind !== 'map') return app.host.startJournal(id, work);
    const palette = paletteKey(app.content);
    const map = await sendAhead(app.host, work.map);
    // A new palette has renumbered the layers half way, and starts the journal again.
    if (paletteKey(app.content) === palette) await app.host.startJournal(id, { ...work, map });
  },
  extendJournal: (id, change) => app.host.extendJournal(id, change),
  dropJournal: (id) => app.host.dropJournal(id),
};

/** This window's journals: one for the open map, and one for the open mod's files. */
class Journals {
  readonly #faults = $state<{ map?: string; mod?: string }>({});
  readonly #map = this.#journal('map');
  readonly #mod = this.#journal('mod');
  readonly #both = [this.#map, this.#mod];

  /** Why unsaved edits would not outlive a crash. */
  get fault(): string | undefined {
    return this.#faults.map ?? this.#faults.mod;
  }

  owns(id: string): boolean {
    return this.#both.some((journal) => journal.id === id);
  }

  /** Whether all unsaved edits are on disk by now. */
  async flush(): Promise<boolean> {
    return (await Promise.all(this.#both.map((journal) => journal.flush()))).every(Boolean);
  }

  /** The user is closing the window, and has saved or given up what was unsaved. */
  async end(): Promise<void> {
    for (const journal of this.#both) journal.follow(undefined);
    await this.flush();
  }

  /** Call it from a component. */
  keep(): void {
    $effect(() => {
      const { document } = openMap;
      if (!document) return this.#map.follow(undefined);
      const source = mapSource(
        document.editor,
        () => ({ name: document.name, mod: mod.root, file: document.file, version: document.version }),
        () => this.#map.schedule(),
      );
      this.#map.follow(source);
      return source.stop;
    });
    $effect(() => {
      const { document } = openMap;
      void [document?.dirty, document?.file, document?.version, mod.root];
      this.#map.schedule();
    });

    const edited = $derived(mod.ownFiles.filter(({ dirty }) => dirty));
    this.#mod.follow(
      modSource(() => ({
        name: mod.name,
        mod: mod.root,
        files: edited.map(({ path, stored, bytes }) => ({ path, version: stored?.version ?? null, bytes })),
      })),
    );
    $effect(() => {
      for (const file of edited) void [file.text, file.stored];
      this.#mod.schedule();
    });

    // The dead engine's hold on them has ended, so another window would offer them.
    $effect(() => app.on('hostLost', () => this.#both.forEach((journal) => journal.restart())));
  }

  #journal(kind: 'map' | 'mod'): Journal {
    return new Journal(host, (error) => {
      this.#faults[kind] = error === undefined ? undefined : messageOf(error);
    });
  }
}

export const journals = new Journals();
