import type { OpenedMap } from '../../engine/host/api';
import { CarryOver, paletteKey } from '../../engine/map/edit/carry-over';
import type { MapData } from '../../engine/map/map-data';
import type { Content } from '../../engine/mod/content';
import { mod } from '../mod/open-mod.svelte';
import { app } from '../shell/app.svelte';
import { unsaved } from '../shell/unsaved';
import { confirm } from '../ui/ask.svelte';
import { showError, toasts } from '../ui/toasts.svelte';
import { clipboard } from './clipboard.svelte';
import { MapDocument } from './map-document.svelte';
import { waits } from './waits.svelte';

/** The one map that is open. Whatever would replace it asks about unsaved edits, and is false if cancelled. */
class OpenMap {
  document = $state.raw<MapDocument | null>(null);
  #untrack: (() => void) | undefined;
  /** The content that the user would not move the open map to. */
  #declined: string | undefined;

  constructor() {
    mod.hooks.changeContent = (...change) => this.#changeContent(...change);
  }

  async open(path: string): Promise<boolean> {
    return this.load(() => app.host.openMap(path));
  }

  async create(map: MapData): Promise<boolean> {
    return (await this.#settle()) && this.#show(new MapDocument(map));
  }

  /** For a map that is work already before its first edit, as a generated one is. */
  async createUnsaved(map: MapData): Promise<boolean> {
    if (!(await this.create(map))) return false;
    this.document?.markUnsaved();
    return true;
  }

  async close(): Promise<boolean> {
    return (await this.#settle()) && this.#show(null);
  }

  // Asks before reading, since the answer may be to save into the very file that is being opened.
  async load(read: () => Promise<OpenedMap>): Promise<boolean> {
    if (!(await this.#settle())) return false;
    const { content, workspace } = app;
    const { document } = this;
    const settled = document?.editor.history.latest;
    const opened = await waits.reading('Opening the map', read);
    if (!opened) return false;
    // Edits may have been made, or recovered, while it was being read.
    const editor = this.document?.editor;
    const isNews = editor?.history.latest !== settled || editor?.openStep || this.document !== document;
    if (isNews && !(await this.#settle())) return false;
    // The mods may have changed while it was being read.
    if (content !== app.content) new CarryOver(content, app.content).apply(opened.map);
    // Who has gone to another workspace meanwhile stays there.
    return this.#show(
      new MapDocument(opened.map, opened),
      app.workspace === workspace ? 'map' : app.workspace,
    );
  }

  /** Shows what another program has saved, unless that would drop edits. Saving those asks first. */
  async followDisk(): Promise<void> {
    const { document } = this;
    const file = document?.file;
    if (!file) return;
    const { version } = document;
    if (!(await app.host.isMapChanged(file, version))) return;
    if (document !== this.document || document.dirty || document.version !== version) return;
    const { workspace } = app;
    if (await this.open(file))
      toasts.show(`${document.name} was changed by another program, and has been reloaded.`);
    app.workspace = workspace;
  }

  /** The map indexes the content's palette, and has to move over with it. */
  async #changeContent(content: Content, stamp: string, adopt: () => void): Promise<string | void> {
    const old = app.content as Content | undefined;
    const losses = old && this.document ? new CarryOver(old, content).losses(this.document.map) : [];
    if (losses.length > 0) {
      const cause = `The loaded mods no longer have ${losses.join(', ')}, which the open map uses.`;
      const message = `${cause} A terrain would become one of its class, and all else would be removed.`;
      if (stamp === this.#declined || !(await confirm('Replace what is missing?', message, 'Replace'))) {
        this.#declined = stamp;
        return `${cause} Waystead goes on with the mods as they were, until those are back or the map is closed.`;
      }
    }
    if (old && paletteKey(old) !== paletteKey(content)) clipboard.clip = undefined;
    this.document?.usePalette(content);
    this.#declined = undefined;
    adopt();
  }

  async #settle(): Promise<boolean> {
    return this.document === null || unsaved.settle(this.document);
  }

  #show(document: MapDocument | null, workspace: typeof app.workspace = 'map'): true {
    this.#untrack?.();
    this.#untrack = document ? unsaved.track(document) : undefined;
    this.document = document;
    app.workspace = document ? workspace : 'welcome';
    if (this.#declined !== undefined) mod.refresh().catch(showError);
    this.#declined = undefined;
    return true;
  }
}

export const openMap = new OpenMap();
