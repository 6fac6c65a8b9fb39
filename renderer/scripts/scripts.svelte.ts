import type { ScriptError } from '../../engine/lab/match-types';
import { InputError } from '../../engine/map/input-error';
import apiTypes from '../../engine/script/api.d.ts?raw';
import { app } from '../shell/app.svelte';
import { type Savable, unsaved } from '../shell/unsaved';
import { API_PATH, ScriptFile } from './script-file.svelte';

export function onePerLine(errors: ScriptError[]): ScriptError[] {
  const byLine: Record<string, ScriptError> = {};
  for (const error of errors) byLine[`${error.file}:${error.line}`] ??= error;
  return Object.values(byLine);
}

/** The scripts and tables of the loaded mods, and what the user is doing with them. */
class Scripts {
  files = $state.raw<ScriptFile[]>([]);
  tabs = $state.raw<ScriptFile[]>([]);
  current = $state.raw<ScriptFile>();
  /** Where the editor should put its cursor next; it clears this once it has. */
  cursorRequest = $state.raw<{ line?: number }>();
  comparing = $state(false);
  /** Whether the Playtest workspace shows the editor too. */
  besideGame = $state(false);

  /** What keeps the mods from loading as they are saved. */
  loadFault = $state.raw<ScriptError | null>(null);
  /** From the last playtest, until their file is saved again. */
  playFaults = $state.raw<ScriptError[]>([]);
  typeErrors = $state.raw<ScriptError[]>([]);
  /** Counts changes to the saved files, so that a playtest can tell that it is out of date. */
  revision = $state(0);

  /** The engine and the type checker often find the same mistake. */
  readonly problems = $derived(onePerLine([...this.faults, ...this.typeErrors]));

  #loading: Promise<void> | undefined;

  get shown(): boolean {
    return app.workspace === 'scripts' || (app.workspace === 'playtest' && this.besideGame);
  }

  get dirty(): boolean {
    return this.files.some((file) => file.dirty);
  }

  /** What the engine reported, as opposed to the type checker. */
  get faults(): ScriptError[] {
    return this.loadFault ? [this.loadFault, ...this.playFaults] : this.playFaults;
  }

  load(): Promise<void> {
    return (this.#loading ??= this.#readFiles().catch((error: unknown) => {
      this.#loading = undefined;
      throw error;
    }));
  }

  async #readFiles(): Promise<void> {
    const entries = await app.host.listScripts();
    const texts = await Promise.all(entries.map(({ path }) => app.host.readScript(path)));
    const api = { path: API_PATH, kind: 'script', text: apiTypes, shippedText: null } as const;
    this.files = [api, ...texts]
      .map((text) => new ScriptFile(text))
      .sort((a, b) => a.folder.localeCompare(b.folder) || a.name.localeCompare(b.name));
    for (const file of this.files) unsaved.track(this.#savable(file));
    const first = this.find(app.content.ais[0]?.script) ?? this.files.at(0);
    if (first) this.open(first);
  }

  find(path: string): ScriptFile | undefined {
    return this.files.find((file) => file.path === path);
  }

  open(file: ScriptFile, line?: number): void {
    if (!this.tabs.includes(file)) this.tabs = [...this.tabs, file];
    if (this.current !== file) this.comparing = false;
    this.current = file;
    this.cursorRequest = { line };
  }

  /** Brings a line into view from anywhere: beside the game while that is in front. */
  async reveal(place: { file: string; line?: number }): Promise<void> {
    await this.load();
    const file = this.find(place.file);
    if (!file) throw new InputError(place.file, 'is not a script or table; open it in a text editor');
    if (app.workspace === 'playtest') this.besideGame = true;
    else app.workspace = 'scripts';
    this.open(file, place.line);
  }

  async close(file: ScriptFile): Promise<void> {
    if (!(await unsaved.settle(this.#savable(file)))) return;
    file.text = file.savedText;
    const at = this.tabs.indexOf(file);
    this.tabs = this.tabs.filter((tab) => tab !== file);
    if (this.current !== file) return;
    this.current = undefined;
    this.comparing = false;
    if (this.tabs.length > 0) this.open(this.tabs[Math.min(at, this.tabs.length - 1)]);
  }

  async save(file: ScriptFile): Promise<void> {
    const { text } = file;
    this.loadFault = await app.host.saveScript(file.path, text);
    // A copy that is no different would hide later updates of the shipped file.
    if (text === file.shippedText) await app.host.revertScript(file.path);
    this.#markSaved(file, text);
  }

  async saveAll(): Promise<void> {
    for (const file of this.files) if (file.dirty) await this.save(file);
  }

  async revert(file: ScriptFile): Promise<void> {
    const { text } = await app.host.revertScript(file.path);
    file.text = text;
    this.comparing = false;
    if (this.loadFault?.file === file.path) this.loadFault = null;
    this.#markSaved(file, text);
  }

  #savable(file: ScriptFile): Savable {
    return {
      name: file.name,
      get dirty() {
        return file.dirty;
      },
      save: () => this.save(file).then(() => true),
    };
  }

  #markSaved(file: ScriptFile, text: string): void {
    file.savedText = text;
    this.playFaults = this.playFaults.filter((fault) => fault.file !== file.path);
    this.revision++;
  }
}

export const scripts = new Scripts();
