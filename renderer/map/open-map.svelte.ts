import type { OpenedMap } from '../../engine/host/api';
import type { MapData } from '../../engine/map/map-data';
import { app } from '../shell/app.svelte';
import { unsaved } from '../shell/unsaved';
import { MapDocument } from './map-document.svelte';

/** The one map that is open. Whatever would replace it asks about unsaved edits, and is false if cancelled. */
class OpenMap {
  document = $state.raw<MapDocument | null>(null);
  #untrack: (() => void) | undefined;

  async open(path: string): Promise<boolean> {
    return this.load(() => app.host.openMap(path));
  }

  async create(map: MapData): Promise<boolean> {
    return (await this.#settle()) && this.#show(new MapDocument(map));
  }

  async close(): Promise<boolean> {
    return (await this.#settle()) && this.#show(null);
  }

  // Asks before reading, since the answer may be to save into the very file that is being opened.
  async load(read: () => Promise<OpenedMap>): Promise<boolean> {
    if (!(await this.#settle())) return false;
    const opened = await read();
    return this.#show(new MapDocument(opened.map, opened));
  }

  async #settle(): Promise<boolean> {
    return this.document === null || unsaved.settle(this.document);
  }

  #show(document: MapDocument | null): true {
    this.#untrack?.();
    this.#untrack = document ? unsaved.track(document) : undefined;
    this.document = document;
    app.workspace = document ? 'map' : 'welcome';
    return true;
  }
}

export const openMap = new OpenMap();
