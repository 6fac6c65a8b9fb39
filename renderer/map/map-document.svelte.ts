import { createSubscriber } from 'svelte/reactivity';
import type { OpenedMap } from '../../engine/host/api';
import { MapEditor } from '../../engine/map/edit/map-editor';
import type { MapData } from '../../engine/map/map-data';
import { app } from '../shell/app.svelte';
import { pickMapToSave } from '../shell/pick-file.svelte';
import type { Savable } from '../shell/unsaved';
import { toasts } from '../ui/toasts.svelte';

const fileNameOf = (path: string): string => path.replace(/^.*[\\/]/, '');

/** A map that is being edited, and the file that it belongs to. */
export class MapDocument implements Savable {
  /** The map as it is now, unsaved edits included. Not reactive. */
  readonly map: MapData;
  /** For acting on the map. To show something of it, read `live`. */
  readonly editor: MapEditor;
  /** Where Save writes. Null for a new, imported or shipped map. */
  file = $state<string | null>(null);
  /** What the reader had to change or leave out. */
  notes = $state.raw<string[]>([]);

  readonly #origin: OpenedMap | undefined;
  readonly #watchEdits: () => void;
  #saves = $state(0);

  /** A new map has no origin. */
  constructor(map: MapData, origin?: OpenedMap) {
    this.map = map;
    this.#origin = origin;
    this.file = origin?.savePath ?? null;
    this.notes = origin?.notes ?? [];
    this.editor = new MapEditor(map, app.content);
    this.#watchEdits = createSubscriber((update) => this.editor.onChange(update));
  }

  /** The editor, such that what reads it runs again after every change. */
  get live(): MapEditor {
    this.#watchEdits();
    return this.editor;
  }

  get name(): string {
    return this.live.map.info.name || fileNameOf(this.file ?? this.#origin?.source ?? 'Untitled map');
  }

  get dirty(): boolean {
    void this.#saves;
    return this.live.openStep !== undefined || !this.live.history.isSaved;
  }

  dismissNotes(): void {
    this.notes = [];
  }

  save(): Promise<boolean> {
    return this.file === null ? this.saveAs() : this.#write(this.file);
  }

  async saveAs(): Promise<boolean> {
    const offer = this.file ?? this.#origin?.suggestedPath ?? (await app.host.suggestMapPath(this.name));
    const path = await pickMapToSave(offer);
    return path !== null && this.#write(path);
  }

  async #write(path: string): Promise<boolean> {
    const { history } = this.editor;
    this.editor.commit();
    const state = history.latest;
    this.file = await app.host.saveMap(path, this.map);
    history.markSaved(state);
    this.#saves++;
    toasts.show(`Saved ${fileNameOf(this.file)}`);
    return true;
  }
}
