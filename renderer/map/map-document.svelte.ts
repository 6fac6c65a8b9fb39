import { createSubscriber } from 'svelte/reactivity';
import { carriesScripts } from '../../engine/formats/carried-scripts';
import type { OpenedMap } from '../../engine/host/api';
import { CarryOver } from '../../engine/map/edit/carry-over';
import { MAX_AREA } from '../../engine/map/edit/clip';
import { History } from '../../engine/map/edit/history';
import { MapEditor } from '../../engine/map/edit/map-editor';
import type { MapData } from '../../engine/map/map-data';
import type { Palette } from '../../engine/map/palette';
import { Symmetry, SYMMETRY_KINDS, symmetryFits, type SymmetryKind } from '../../engine/map/symmetry';
import { app } from '../shell/app.svelte';
import { pickMapToSave } from '../shell/pick-file.svelte';
import type { Savable } from '../shell/unsaved';
import { confirm } from '../ui/ask.svelte';
import { showError, toasts } from '../ui/toasts.svelte';
import type { Desk } from './tools/tool';

const fileNameOf = (path: string): string => path.replace(/^.*[\\/]/, '');

/** A map that is being edited, and the file that it belongs to. */
export class MapDocument implements Savable, Desk {
  /** For acting on the map. To show something of it, read `live`. A change of shape brings a new one. */
  editor: MapEditor;
  /** Where Save writes. Null for a new, imported or shipped map. */
  file = $state<string | null>(null);
  /** What the reader had to change or leave out. */
  notes = $state.raw<string[]>([]);

  readonly #origin: OpenedMap | undefined;
  readonly #watchEdits = $derived.by(() => {
    const { editor } = this;
    return createSubscriber((update) => editor.onChange(update));
  });
  #selection = $state.raw<readonly number[]>([]);
  #symmetry = $state<SymmetryKind>('none');
  #hasScriptsToMind: boolean;
  #saves = $state(0);

  /** A new map has no origin. */
  constructor(map: MapData, origin?: OpenedMap) {
    this.#origin = origin;
    this.file = origin?.savePath ?? null;
    this.notes = origin?.notes ?? [];
    this.editor = $state.raw(new MapEditor(map, app.content));
    this.#hasScriptsToMind = carriesScripts(map);
    const remembered = app.settings.preferences[this.#symmetryKey ?? ''];
    this.#useSymmetry(SYMMETRY_KINDS.find((kind) => kind === remembered) ?? 'none');
  }

  /** The map as it is now, unsaved edits included. Only a change of shape is reactive. */
  get map(): MapData {
    return this.editor.map;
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

  get selection(): readonly number[] {
    return this.#selection;
  }

  set selection(nodes: readonly number[]) {
    if (nodes.length <= MAX_AREA) this.#selection = nodes;
    else toasts.show(`A selection holds at most ${MAX_AREA.toLocaleString('en')} nodes.`, 'warning');
  }

  get symmetry(): SymmetryKind {
    return this.#symmetry;
  }

  set symmetry(kind: SymmetryKind) {
    this.#useSymmetry(kind);
    this.#rememberSymmetry().catch(showError);
  }

  /** The kinds that this map's shape allows. */
  get symmetries(): SymmetryKind[] {
    return SYMMETRY_KINDS.filter((kind) => symmetryFits(this.map, kind));
  }

  step(way: 'undo' | 'redo'): void {
    this.#adopt(this.editor[way]());
  }

  jumpTo(position: number): void {
    this.#adopt(this.editor.jumpTo(position));
  }

  /** Goes over to a map of another shape, in one step that can be undone. */
  replace(label: string, map: MapData): void {
    this.#adopt(this.editor.replace(label, map));
  }

  /** Carries the map and its history over by ids. A history that needs what is gone starts anew. */
  usePalette(palette: Palette): void {
    const { editor, map } = this;
    if (
      (['terrains', 'objects', 'resources'] as const).every((part) => palette[part] === editor.palette[part])
    )
      return;
    editor.commit();
    const carry = new CarryOver(editor.palette, palette);
    const hasLosses = carry.losses(map).length > 0;
    let { history } = editor;
    if (hasLosses || carry.breaks(history.steps)) {
      const { isSaved } = history;
      history = new History();
      if (hasLosses || !isSaved)
        history.add({ label: 'Change of mods', layers: [], fields: [], animals: [] });
    }
    carry.apply(map, history.steps);
    this.#adopt(new MapEditor(map, palette, history));
  }

  /** Asks, once, before nodes move under the scripts that came with the map. */
  async confirmMove(): Promise<boolean> {
    this.#hasScriptsToMind &&= !(await confirm(
      'Move nodes under this map’s scripts?',
      'The scripts that came with this map name places by position, and will not follow. You would have to change them by hand.',
      'Allow moving',
    ));
    return !this.#hasScriptsToMind;
  }

  mayMoveNodes(): boolean {
    void this.confirmMove();
    return !this.#hasScriptsToMind;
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
    return path !== null && this.#write(path, true);
  }

  /** Among the user's preferences. A map that has no file yet has none. */
  get #symmetryKey(): string | undefined {
    const path = this.file ?? this.#origin?.source;
    return path && `symmetry:${path}`;
  }

  #useSymmetry(kind: SymmetryKind): void {
    this.#symmetry = symmetryFits(this.map, kind) ? kind : 'none';
    this.editor.symmetry = new Symmetry(this.map, this.#symmetry);
  }

  async #rememberSymmetry(): Promise<void> {
    const key = this.#symmetryKey;
    if (key && (app.settings.preferences[key] ?? 'none') !== this.#symmetry)
      await app.setPreference(key, this.#symmetry);
  }

  #adopt(editor: MapEditor): void {
    if (editor === this.editor) return;
    this.editor = editor;
    this.selection = [];
    this.symmetry = this.#symmetry;
  }

  async #write(path: string, replace = false): Promise<boolean> {
    const { history } = this.editor;
    this.editor.commit();
    const state = history.latest;
    this.file = await app.host.saveMap(path, this.map, replace);
    history.markSaved(state);
    this.#saves++;
    await this.#rememberSymmetry().catch(showError);
    toasts.show(`Saved ${fileNameOf(this.file)}`);
    return true;
  }
}
