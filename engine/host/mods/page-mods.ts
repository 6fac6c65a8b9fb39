import { toScriptError } from '../../lab/script-errors';
import { paletteKey } from '../../map/edit/carry-over';
import { InputError } from '../../map/input-error';
import type { ModFiles } from '../../mod/content';
import { unlessFaulty } from '../../mod/faults';
import { orderMods } from '../../mod/mod-order';
import { patchOf } from '../../mod/patch';
import { isShipped } from '../file-access';
import type { ModListing, ModSnapshot, Version } from './api';
import { type EditedMod, type LoadedMods, namesOf } from './edited-mod';
import { versionOf } from './versions';

/** The mods as one page has them. Its maps index that content, so it changes only when the page says so. */
export class PageMods {
  #inUse: Promise<LoadedMods> | undefined;
  #offered: LoadedMods | undefined;

  constructor(private readonly mod: EditedMod) {}

  inUse(): Promise<LoadedMods> {
    return (this.#inUse ??= this.mod.loadWhatWorks());
  }

  /** The files as they are saved now, even if they do not load, for a game on one of the page's maps. */
  async saved(): Promise<ModFiles[]> {
    const inUse = await this.inUse();
    const { sources, content, problem } = await this.mod.loadWhatWorks();
    if (problem && !sources) throw problem;
    if (!problem && paletteKey(content) !== paletteKey(inUse.content))
      throw new InputError(this.mod.root, 'has other terrains, objects or resources than the open map');
    return sources ?? [];
  }

  use(stamp: string): void {
    if (stamp !== this.#offered?.stamp) throw new InputError(this.mod.root, 'has changed since it was read');
    this.#inUse = Promise.resolve(this.#offered);
  }

  async snapshot(known: { versions: Version[]; stamp: string }): Promise<ModSnapshot> {
    const state = await this.mod.loadWhatWorks();
    const { own, others, stamp, content, problem } = state;
    const inUse = await this.#inUse;
    const isNew = stamp !== known.stamp;
    const isPatched = isNew && inUse?.stamp === known.stamp;
    this.#offered = state;
    const had = new Set(known.versions);
    const bytes: ModSnapshot['bytes'] = {};
    const list = (mod: ModFiles): ModListing => {
      const versions = Object.entries(mod.files).map(([path, data]): [string, Version] => {
        const version = versionOf(data);
        if (!had.has(version)) bytes[version] = data;
        return [path, version];
      });
      return { root: mod.root, ...namesOf(mod), versions: Object.fromEntries(versions) };
    };
    return {
      own: list(own),
      others: (unlessFaulty(() => orderMods(others)) ?? others).map(list),
      readOnly: isShipped(own.root),
      bytes,
      stamp,
      content: isNew && !isPatched ? content : null,
      ...(isPatched && { patch: patchOf(inUse.content, content) }),
      problem: problem && toScriptError(problem),
    };
  }
}
