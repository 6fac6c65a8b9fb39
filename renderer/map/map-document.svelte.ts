import { createSubscriber } from 'svelte/reactivity';
import { carriesScripts } from '../../engine/formats/carried-scripts';
import type { OpenedMap, SentMap } from '../../engine/host/api';
import type { WriteTicket } from '../../engine/host/write-api';
import type { Version } from '../../engine/host/mods/api';
import { barePalette, CarryOver } from '../../engine/map/edit/carry-over';
import type { Area } from '../../engine/map/edit/area';
import { History } from '../../engine/map/edit/history';
import { MapEditor } from '../../engine/map/edit/map-editor';
import type { MapData } from '../../engine/map/map-data';
import type { Palette } from '../../engine/map/palette';
import { Symmetry, SYMMETRY_KINDS, symmetryFits, type SymmetryKind } from '../../engine/map/symmetry';
import { between, unlessCancelled, type Work } from '../../engine/map/work';
import { takingTurns } from '../../engine/util/turns';
import { app } from '../shell/app.svelte';
import { pickMapToSave } from '../shell/pick-file.svelte';
import type { Savable } from '../shell/unsaved';
import { writing } from '../shell/writing';
import { ask, confirm } from '../ui/ask.svelte';
import { showError, toasts } from '../ui/toasts.svelte';
import { Jobs } from './jobs.svelte';
import { isLarge, sendAhead } from './send-ahead';
import type { Desk } from './tools/tool';

const fileNameOf = (path: string): string => path.replace(/^.*[\\/]/, '');

/** A map that is being edited, and the file that it belongs to. */
export class MapDocument implements Savable, Desk {
  /** For acting on the map. To show something of it, read `live`. A change of shape brings a new one. */
  editor: MapEditor;
  /** Where Save writes. Null for a new, imported or shipped map. */
  file = $state<string | null>(null);
  /** Of that file, as it was opened or last saved. */
  version = $state<Version | null>(null);
  /** What the reader had to change or leave out. */
  notes = $state.raw<string[]>([]);
  selection = $state.raw<Area>([]);
  readonly jobs = new Jobs();

  readonly #origin: OpenedMap | undefined;
  readonly #watchEdits = $derived.by(() => {
    const { editor } = this;
    return createSubscriber((update) => editor.onChange(update));
  });
  #symmetry = $state<SymmetryKind>('none');
  #hasScriptsToMind: boolean;
  #saves = $state(0);
  readonly #isBusy = $derived(this.jobs.current !== undefined);
  /** Each write names the version that the last has left. */
  readonly #inTurn = takingTurns();

  /** A new map has no origin. */
  constructor(editor: MapEditor, origin?: OpenedMap) {
    this.#origin = origin;
    this.file = origin?.savePath ?? null;
    this.version = origin?.version ?? null;
    this.notes = origin?.notes ?? [];
    this.editor = $state.raw(editor);
    this.editor.onInterrupt = () => this.jobs.finishNow();
    this.#hasScriptsToMind = carriesScripts(editor.map);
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
    return this.#isBusy || this.live.openStep !== undefined || !this.live.history.isSaved;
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

  /** For a map that differs from its file from the start. */
  markUnsaved(): void {
    this.editor.history.markSaved({ label: '', layers: [], fields: [], animals: [] });
    this.#saves++;
  }

  run(title: string, work: Work<unknown>): void {
    this.jobs.add(title, work);
  }

  step(way: 'undo' | 'redo'): void {
    this.run(
      way,
      this.#jump((position) => position + (way === 'undo' ? -1 : 1)),
    );
  }

  jumpTo(position: number): void {
    this.run(
      'go through the history',
      this.#jump(() => position),
    );
  }

  /** Goes over to a map of another shape, in one step that can be undone. */
  replace(label: string, making: MapData | Work<MapData>): void {
    this.run(label, this.#replace(label, making));
  }

  /** Carries the map and its history over by ids. A history that needs what is gone starts anew. */
  usePalette(palette: Palette): void {
    this.jobs.finishNow();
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

  async save(): Promise<boolean> {
    const { file } = this;
    if (file === null) return this.saveAs();
    return this.#write(file).catch(async (error: unknown) => {
      if (!(await app.host.isMapChanged(file, this.version).catch(() => false))) throw error;
      return this.#askAboutClash(file);
    });
  }

  async saveAs(): Promise<boolean> {
    const offer = await app.host.suggestMapPath(this.name, this.file ?? this.#origin?.suggestedPath);
    const path = await pickMapToSave(offer);
    return path !== null && this.#write(path, true);
  }

  /** Calls the host with the map exactly as it is at that call, and between two steps. */
  async handOver<Result>(call: (map: SentMap) => Promise<Result>): Promise<Result> {
    this.editor.commit();
    const { editor } = this;
    if (!isLarge(editor.map)) return call(editor.map);
    let isChanged = false;
    const stop = editor.onChange(() => (isChanged = true));
    const sent = await sendAhead(app.host, editor.map).finally(() => {
      this.editor.commit();
      stop();
    });
    return call(isChanged || editor !== this.editor ? this.map : sent);
  }

  /** Like `handOver`, for a call that writes a file. Undefined if the user cancelled it. */
  writeWith<Result>(
    title: string,
    call: (map: SentMap, ticket: WriteTicket) => Promise<Result>,
  ): Promise<Result | undefined> {
    return writing(title, (ticket, signal) =>
      this.handOver((map) => {
        signal.throwIfAborted();
        return call(map, ticket);
      }),
    );
  }

  *#jump(to: (position: number) => number): Work {
    this.editor.commit();
    this.#adopt(yield* this.editor.jumping(to(this.editor.history.position)));
  }

  *#replace(label: string, making: MapData | Work<MapData>): Work {
    const made = 'heights' in making ? { result: making } : yield* between(0, 0.8, unlessCancelled(making));
    if (made) this.#adopt(yield* between(0.8, 1, this.editor.replacing(label, made.result)));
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
    editor.onInterrupt = () => this.jobs.finishNow();
    this.selection = [];
    this.symmetry = this.#symmetry;
  }

  async #askAboutClash(file: string): Promise<boolean> {
    const answer = await ask({
      title: `${fileNameOf(file)} has changed on disk`,
      message:
        'It is no longer the file that your edits began from. If you keep yours, the other stays under File > Earlier versions.',
      choices: [
        { answer: 'mine', label: 'Keep mine' },
        { answer: 'both', label: 'Save mine as…', variant: 'primary' },
      ],
    });
    return answer === 'both' ? this.saveAs() : answer === 'mine' && this.#write(file, true);
  }

  #write(path: string, replace = false): Promise<boolean> {
    return this.#inTurn(() => this.#writeNow(path, replace));
  }

  async #writeNow(path: string, replace: boolean): Promise<boolean> {
    const written = await this.writeWith(`Saving ${fileNameOf(path)}`, async (map, ticket) => {
      const { history, palette } = this.editor;
      const state = history.latest;
      const basis = { palette: barePalette(palette), ...(!replace && { version: this.version }) };
      return { history, state, saved: await app.host.saveMap(path, map, basis, ticket) };
    });
    if (!written) return false;
    const { history, state, saved } = written;
    this.file = saved.path;
    this.version = saved.version;
    history.markSaved(state);
    this.#saves++;
    await this.#rememberSymmetry().catch(showError);
    toasts.show(`Saved ${fileNameOf(this.file)}`);
    return true;
  }
}
