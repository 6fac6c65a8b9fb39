import type { OpenedMap } from '../../engine/host/api';
import { CarryOver, paletteKey } from '../../engine/map/edit/carry-over';
import { MapEditor } from '../../engine/map/edit/map-editor';
import type { MapData } from '../../engine/map/map-data';
import type { Work } from '../../engine/map/work';
import type { Content } from '../../engine/mod/content';
import { mod } from '../mod/open-mod.svelte';
import { app, type Workspace } from '../shell/app.svelte';
import { unsaved } from '../shell/unsaved';
import { confirm } from '../ui/ask.svelte';
import { showError, toasts } from '../ui/toasts.svelte';
import { type Wait, waits } from '../ui/waits.svelte';
import { clipboard } from './clipboard.svelte';
import { MapDocument } from './map-document.svelte';

interface Arrival {
  map: MapData;
  /** A new map has none. */
  origin?: OpenedMap;
}

/** Whether the window goes to the Map workspace. */
type View = 'show' | 'stay';

/** The one map that is open. Whatever would replace it asks about unsaved edits, and is false if cancelled. */
class OpenMap {
  document = $state.raw<MapDocument | null>(null);
  #untrack: (() => void) | undefined;
  /** The content that the user would not move the open map to. */
  #declined: string | undefined;

  constructor() {
    mod.hooks.changeContent = (...change) => this.#changeContent(...change);
  }

  /** The open map's path inside the open mod, if it is one of that mod's files. */
  get pathInMod(): string | undefined {
    return mod.ownFiles.find(({ file }) => this.isFile(file))?.path;
  }

  isFile(path: string): boolean {
    return this.document?.file?.replaceAll('\\', '/') === path.replaceAll('\\', '/');
  }

  /** For what reads the mod from the disk: saves its files, the open map too if that is one of them. */
  async saveWithMod(): Promise<boolean> {
    if (this.document?.dirty && this.pathInMod !== undefined) {
      if (!(await this.document.save())) return false;
      await mod.refresh();
    }
    return mod.saveAll();
  }

  open(path: string): Promise<boolean> {
    return this.load(() => app.host.openMap(path));
  }

  load(read: () => Promise<OpenedMap>, view?: View): Promise<boolean> {
    return this.#replace(
      'Opening the map',
      () => read().then((origin) => ({ map: origin.map, origin })),
      view,
    );
  }

  create(making: Work<MapData>): Promise<boolean> {
    return this.#replace('Making the map', async (wait) => ({ map: await wait.through(making) }));
  }

  /** For a map that is work already before its first edit, as a generated one is. */
  async createUnsaved(map: MapData): Promise<boolean> {
    if (!(await this.#replace('Opening the map', () => Promise.resolve({ map })))) return false;
    this.document?.markUnsaved();
    return true;
  }

  async close(): Promise<boolean> {
    return (await this.#settle()) && this.#show(null, 'welcome');
  }

  /** Shows what another program has saved, unless that would drop edits. Saving those asks first. */
  async followDisk(): Promise<void> {
    const { document } = this;
    if (!document?.file) return;
    const { file, version } = document;
    if (!(await app.host.isMapChanged(file, version))) return;
    if (document !== this.document || document.dirty || document.version !== version) return;
    if (await this.load(() => app.host.openMap(file), 'stay'))
      toasts.show(`${document.name} was changed by another program, and has been reloaded.`);
  }

  // Asks before reading, since the answer may be to save into the very file that is being opened.
  async #replace(
    title: string,
    get: (wait: Wait) => Promise<Arrival>,
    view: View = 'show',
  ): Promise<boolean> {
    if (!(await this.#settle())) return false;
    const { content, workspace } = app;
    const { document } = this;
    const settled = document?.editor.history.latest;
    const next = await waits.reading(title, async (wait) => {
      const { map, origin } = await get(wait);
      return new MapDocument(await wait.through(MapEditor.opening(map, content)), origin);
    });
    if (!next) return false;
    // Meanwhile edits may have been made or recovered, the mods changed, and another workspace chosen.
    const editor = this.document?.editor;
    const isNews = editor?.history.latest !== settled || editor?.openStep || this.document !== document;
    if (isNews && !(await this.#settle())) return false;
    next.usePalette(app.content);
    return this.#show(next, view === 'show' && app.workspace === workspace ? 'map' : app.workspace);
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

  #show(document: MapDocument | null, workspace: Workspace): true {
    this.#untrack?.();
    this.#untrack = document ? unsaved.track(document) : undefined;
    this.document = document;
    app.workspace = workspace;
    if (this.#declined !== undefined) mod.refresh().catch(showError);
    this.#declined = undefined;
    return true;
  }
}

export const openMap = new OpenMap();
