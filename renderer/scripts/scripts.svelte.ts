import { openMap } from '../map/open-map.svelte';
import { mod, type ModFile } from '../mod/open-mod.svelte';
import { app } from '../shell/app.svelte';
import { unsaved } from '../shell/unsaved';
import { API_MOD } from './api-mod';

export interface Cursor {
  line?: number;
  column?: number;
  /** How many characters to select. */
  length?: number;
  /** Leaves the keyboard where it is, as in a list of results. */
  keepsFocus?: boolean;
}

/** What the Scripts workspace shows. */
class Scripts {
  /** Where the editor should put its cursor next; it clears this once it has. */
  cursorRequest = $state.raw<Cursor>();
  /** Where the editor has its cursor. */
  line = $state(1);
  comparing = $state(false);
  /** Whether the Playtest workspace shows the editor too. */
  besideGame = $state(false);
  sidebar = $state<'files' | 'search'>('files');

  #opened = $state.raw<ModFile[]>([]);
  #chosen = $state.raw<ModFile>();

  /** Without files that are gone. */
  readonly tabs = $derived(
    this.#opened.filter((file) => file.root === API_MOD.root || mod.fileAt(file.file) === file),
  );
  readonly current = $derived(this.tabs.find((file) => file === this.#chosen) ?? this.tabs.at(-1));

  constructor() {
    mod.hooks.show = (file, at, compare) => this.show(file, at, compare);
    mod.hooks.renamed = (from, to) => {
      this.#opened = this.#opened.map((file) => (file === from ? to : file));
      if (this.#chosen === from) this.#chosen = to;
    };
  }

  get shown(): boolean {
    return app.workspace === 'scripts' || (app.workspace === 'playtest' && this.besideGame);
  }

  open(file: ModFile, cursor: Cursor = {}): void {
    if (!this.tabs.includes(file)) this.#opened = [...this.tabs, file];
    if (this.#chosen !== file) this.comparing = false;
    this.#chosen = file;
    this.cursorRequest = cursor;
  }

  /** Brings a file into view from anywhere: beside the game while that is in front, and a map in its editor. */
  async show(file: ModFile, cursor: Cursor = {}, compare = false): Promise<void> {
    if (file.kind === 'map') return openModMap(file);
    if (app.workspace === 'playtest') this.besideGame = true;
    else app.workspace = 'scripts';
    this.open(file, cursor);
    this.comparing = compare;
  }

  async close(file: ModFile): Promise<void> {
    if (!(await unsaved.settle({ name: file.name, dirty: file.dirty, save: () => mod.save(file) }))) return;
    const at = this.tabs.indexOf(file);
    const wasCurrent = this.current === file;
    this.#opened = this.tabs.filter((tab) => tab !== file);
    if (file.dirty) mod.revert(file);
    if (wasCurrent && this.tabs.length > 0) this.open(this.tabs[Math.min(at, this.tabs.length - 1)]);
  }

  cycle(step: 1 | -1): void {
    const { tabs, current } = this;
    if (current) this.open(tabs[(tabs.indexOf(current) + step + tabs.length) % tabs.length]);
  }
}

async function openModMap(file: ModFile): Promise<void> {
  // An installed mod is a package, whose files have no place on disk.
  if (file.readOnly) await openMap.load(() => app.host.openUploadedMap(file.name, file.bytes));
  else if (openMap.isFile(file.file)) app.workspace = 'map';
  else await openMap.open(file.file);
}

export const scripts = new Scripts();
