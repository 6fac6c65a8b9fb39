/* eslint-disable svelte/prefer-svelte-reactivity -- these maps and sets are never changed */
import type { ModListing, ModSnapshot, Version } from '../../engine/host/mods/api';
import { type FileOwner, ModFile, Stored } from './mod-file.svelte';

export interface LoadedMod extends FileOwner {
  readonly name: string;
}

/** The files of the loaded mods, kept in step with the host's snapshots. A file stays the same object. */
export class LoadedFiles {
  /** Dependencies first, and the open mod last. */
  mods = $state.raw<LoadedMod[]>([]);
  all = $state.raw<ModFile[]>([]);
  readonly #byName = $derived(new Map(this.all.map((file) => [file.file, file])));

  get(name: string): ModFile | undefined {
    return this.#byName.get(name);
  }

  /** What the host need not send again. */
  stored(): Map<Version, Stored> {
    const found = this.all.flatMap(({ stored, clash }) => [stored ?? [], clash ?? []].flat());
    return new Map(found.map((stored) => [stored.version, stored]));
  }

  /** Keeps unsaved edits. Gives whether anything changed, and the files that newly clash. */
  take(snapshot: ModSnapshot, known: Map<Version, Stored>): { changed: boolean; clashes: ModFile[] } {
    const listings = [...snapshot.others, snapshot.own];
    const mods = listings.map((listing: ModListing): LoadedMod => {
      const { root, id, name } = listing;
      return { root, id, name, readOnly: listing !== snapshot.own || snapshot.readOnly };
    });
    const clashes: ModFile[] = [];
    let changed = false;
    const files = listings.flatMap(({ root, versions }, index) =>
      Object.entries(versions).map(([path, version]) => {
        const old = this.get(`${root}/${path}`);
        const file = old?.readOnly === mods[index].readOnly ? old : new ModFile(mods[index], path);
        if (file.stored?.version === version) file.clash = undefined;
        else if (file.clash?.version !== version) {
          changed = true;
          const found = known.get(version) ?? new Stored(snapshot.bytes[version], version);
          if (file !== old || !file.dirty || file.text === found.text) file.reset(found);
          else {
            file.clash = found;
            clashes.push(file);
          }
        }
        return file;
      }),
    );
    const listed = new Set(files);
    const gone = this.all.filter((file) => !listed.has(file));
    const unsaved = gone.filter((file) => file.dirty && file.root === snapshot.own.root);
    changed ||= gone.some((file) => file.stored);
    for (const file of unsaved) file.rebase(undefined);

    const all = [...files, ...unsaved];
    if (gone.length > unsaved.length || all.length !== this.all.length) this.all = all;
    if (JSON.stringify(mods) !== JSON.stringify(this.mods)) this.mods = mods;
    return { changed, clashes };
  }
}
