import { basename } from 'node:path';
import { InputError } from '../../map/input-error';
import type { Content, ModFiles } from '../../mod/content';
import { unlessFaulty } from '../../mod/faults';
import { isContentFile } from '../../mod/file-kinds';
import { loadContent } from '../../mod/load-content';
import { readManifest } from '../../mod/mod-order';
import { MOD_FORMAT } from '../../mod/schema/manifest';
import { takingTurns } from '../../util/turns';
import type { CacheFile } from '../cache-file';
import { modsBeside } from '../packages/enabled-mods';
import { listInstalled } from '../packages/installed';
import { readFolder } from '../read-folder';
import { isModFolder } from '../shipped-mods';
import { defaultMod } from '../workspace';
import { loadThroughCache, stampOf } from './content-cache';
import { cachedReader } from './versions';

export interface LoadedMods {
  /** The open mod is the last, once it exists. */
  mods: ModFiles[];
  content: Content;
  /** The same for the same content. */
  stamp: string;
}

export interface ModState extends LoadedMods {
  /** The files as they are now. While `problem` is set, `mods` and `content` are the last that loaded. */
  own: ModFiles;
  others: ModFiles[];
  /** Both together. Undefined if the folder cannot be read. */
  sources: ModFiles[] | undefined;
  problem: InputError | null;
}

/** A mod whose mod.json is broken goes by its folder's name. */
export function namesOf(mod: ModFiles): { id: string; name: string } {
  const { id = basename(mod.root), name = id } = unlessFaulty(() => readManifest(mod)) ?? {};
  return { id, name };
}

/** The open mod as it is saved, and the mods that are loaded beside it. */
export class EditedMod {
  #root: string;
  #read = cachedReader();
  #last: ModState | undefined;
  #beside: { key: string; mods: ModFiles[] } | undefined;
  /** For all work on the folder, so that no reading sees half a save. */
  readonly inTurn = takingTurns();
  readonly #listeners = new Set<() => void>();

  constructor(
    root: string,
    readonly shipped: ModFiles[],
    private readonly home: string,
    private readonly cache?: CacheFile,
  ) {
    this.#root = root;
  }

  get root(): string {
    return this.#root;
  }

  /** "My changes" is made by its first save. Any other mod without a mod.json is broken. */
  get isUnmade(): boolean {
    return this.root === defaultMod(this.home) && !isModFolder(this.root);
  }

  /** Throws an InputError if the mod is broken. */
  async load(): Promise<LoadedMods> {
    const { mods, content, stamp, problem } = await this.loadWhatWorks();
    if (problem) throw problem;
    return { mods, content, stamp };
  }

  /** Falls back on what last loaded, so that the app goes on and the user can mend the mod. */
  loadWhatWorks(): Promise<ModState> {
    return this.inTurn(async () => (this.#last = await this.#readState()));
  }

  async open(root: string): Promise<void> {
    await this.inTurn(() => {
      this.#root = root;
      this.#read = cachedReader();
      this.#last = undefined;
    });
    this.announce();
  }

  /** Hears of saves, of changes by other programs, and of another mod being opened. Returns the way to stop. */
  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  announce(): void {
    for (const listener of this.#listeners) listener();
  }

  /** A mod's file without its folder, for messages. Other files keep their name. */
  shortName(file: string): string {
    const roots = [this.root, ...(this.#last?.others ?? this.shipped).map((mod) => mod.root)];
    const root = roots.find((candidate) => file.startsWith(`${candidate}/`));
    const path = file.slice((root?.length ?? 0) + 1);
    return root !== undefined && isContentFile(path) ? path : file;
  }

  /** The mod.json of "My changes", which is written with its first file. */
  firstManifest(): Uint8Array {
    // Any version will do, so that the changes outlive an update of Waystead.
    const dependencies = Object.fromEntries(this.shipped.map((mod) => [readManifest(mod).id, '*']));
    const manifest = {
      format: MOD_FORMAT,
      id: 'my-changes',
      name: 'My changes',
      version: '0.1.0',
      description: 'Changes made in Waystead.',
      dependencies,
    };
    return new TextEncoder().encode(`${JSON.stringify(manifest, null, 2)}\n`);
  }

  /** Finding out which installed mods get on with the open one loads them all, so the answer is kept. */
  async #modsBeside(own: ModFiles | undefined): Promise<ModFiles[]> {
    const installed = await listInstalled(this.home).catch(() => null);
    const key = JSON.stringify([own && stampOf([own]), installed]);
    if (key === this.#beside?.key) return this.#beside.mods;
    // A copy of a shipped mod takes that mod's place.
    const id = own && namesOf(own).id;
    const shipped = this.shipped.filter((mod) => namesOf(mod).id !== id);
    this.#beside = { key, mods: [...shipped, ...(await modsBeside(this.home, shipped, own)).mods] };
    return this.#beside.mods;
  }

  async #readState(): Promise<ModState> {
    const { root } = this;
    const last = this.#last;
    let own = last?.own ?? { root, files: {} };
    let others = last?.others ?? this.shipped;
    let sources: ModFiles[] | undefined;
    try {
      const exists = !this.isUnmade;
      const files = exists ? await readFolder(root, this.#read) : { 'mod.json': this.firstManifest() };
      own = { root, files };
      others = await this.#modsBeside(exists ? own : undefined);
      const mods = (sources = exists ? [...others, own] : others);
      const stamp = stampOf(mods);
      const load = (): Content =>
        this.cache ? loadThroughCache(this.cache, mods, stamp) : loadContent(mods);
      const content = stamp === last?.stamp ? last.content : load();
      return { own, others, sources, mods, stamp, content, problem: null };
    } catch (problem) {
      if (!(problem instanceof InputError)) throw problem;
      const { shipped } = this;
      const good = last ?? { mods: shipped, stamp: stampOf(shipped), content: loadContent(shipped) };
      return { ...good, own, others, sources, problem };
    }
  }
}
