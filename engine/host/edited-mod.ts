import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { ScriptError } from '../lab/match-types';
import { InputError } from '../map/input-error';
import type { ModFiles } from '../mod/content';
import { isScriptOrTable, loadContent } from '../mod/load-content';
import { readManifest } from '../mod/mod-order';
import { MOD_FORMAT } from '../mod/schema/manifest';
import type { LoadedContent, ScriptEntry, ScriptText } from './api';
import { isInside, refuseShipped } from './file-access';
import { onFile } from './file-errors';
import { readBytes, readFolder } from './read-folder';
import { isModFolder } from './shipped-mods';
import { writeFileSafely } from './write-file';

const decode = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

export interface LoadedMods extends LoadedContent {
  mods: ModFiles[];
}

/** The mod that lies on top of the shipped ones, and takes the user's edits of scripts and tables. */
export class EditedMod {
  readonly #shippedFiles: Map<string, Uint8Array>;

  constructor(
    readonly root: string,
    readonly shipped: ModFiles[],
  ) {
    this.#shippedFiles = new Map(shipped.flatMap((mod) => Object.entries(mod.files)));
  }

  /** The mods as they were loaded, with the scripts and tables as they are now. Throws an InputError if the mod is broken. */
  async withFreshScripts(loaded: ModFiles[]): Promise<ModFiles[]> {
    const mods = await this.#readMods();
    loadContent(mods);
    const isFresh = (path: string): boolean => path === 'mod.json' || isScriptOrTable(path);
    const own = (from: ModFiles[]): [string, Uint8Array][] =>
      Object.entries(from.at(this.shipped.length)?.files ?? {});
    const files = Object.fromEntries([
      ...own(loaded).filter(([path]) => path === 'mod.json' || !isFresh(path)),
      ...own(mods).filter(([path]) => isFresh(path)),
    ]);
    return 'mod.json' in files ? [...this.shipped, { root: this.root, files }] : this.shipped;
  }

  /** Leaves a broken mod out, so that the app can start and the user can mend it. */
  async loadWhatWorks(): Promise<LoadedMods> {
    try {
      const mods = await this.#readMods();
      return { mods, content: loadContent(mods), problem: null };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const problem = { file: this.shortName(error.file), line: error.line ?? 1, message: error.reason };
      return { mods: this.shipped, content: loadContent(this.shipped), problem };
    }
  }

  /** The path by which the page knows a script or table. Other files keep their name. */
  shortName(file: string): string {
    const roots = [this.root, ...this.shipped.map((mod) => mod.root)];
    const root = roots.find((candidate) => file.startsWith(`${candidate}/`));
    return root !== undefined && isScriptOrTable(file) ? file.slice(root.length + 1) : file;
  }

  async list(): Promise<ScriptEntry[]> {
    // loadWhatWorks reports a folder that cannot be read.
    const own = await readFolder(this.root).catch(() => ({}));
    const paths = new Set([...this.#shippedFiles.keys(), ...Object.keys(own)].filter(isScriptOrTable));
    return [...paths].sort().map((path) => this.#entry(path));
  }

  async read(path: string): Promise<ScriptText> {
    const file = this.#ownFile(path);
    const shipped = this.#shippedFiles.get(path);
    const text = decode(shipped && !existsSync(file) ? shipped : await readBytes(file));
    return { ...this.#entry(path), text, shippedText: shipped ? decode(shipped) : null };
  }

  async save(path: string, text: string): Promise<ScriptError | null> {
    const file = this.#ownFile(path);
    if (!isModFolder(this.root)) await this.#writeManifest();
    await writeFileSafely(file, text);
    return (await this.loadWhatWorks()).problem;
  }

  async revert(path: string): Promise<ScriptText> {
    const file = this.#ownFile(path);
    if (!this.#shippedFiles.has(path)) throw new InputError(path, 'has no shipped version to go back to');
    refuseShipped(file);
    await onFile(file, () => rm(file, { force: true }));
    return this.read(path);
  }

  async #readMods(): Promise<ModFiles[]> {
    if (!isModFolder(this.root)) return this.shipped;
    return [...this.shipped, { root: this.root, files: await readFolder(this.root) }];
  }

  #entry(path: string): ScriptEntry {
    const changed = this.#shippedFiles.has(path) && existsSync(join(this.root, path));
    return { path, kind: /\.csv$/i.test(path) ? 'table' : 'script', changed };
  }

  #ownFile(path: string): string {
    const file = join(this.root, path);
    if (!isScriptOrTable(path) || !isInside(this.root, file))
      throw new InputError(path, 'is not a script or table of a mod');
    return file;
  }

  #writeManifest(): Promise<void> {
    // Any version will do, so that the changes outlive an update of Waystead.
    const dependencies = Object.fromEntries(this.shipped.map((mod) => [readManifest(mod).id, '*']));
    const manifest = {
      format: MOD_FORMAT,
      id: 'my-changes',
      name: 'My changes',
      version: '0.1.0',
      description: 'Scripts and tables edited in Waystead.',
      dependencies,
    };
    return writeFileSafely(join(this.root, 'mod.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  }
}
