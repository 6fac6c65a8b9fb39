import type { Ground } from '../build-space';
import type { Lattice } from '../lattice';
import type { MapAnimal, MapData } from '../map-data';
import type { Palette } from '../palette';
import { Draft } from './draft';
import type { Edit, MapChange } from './edit';
import { EditableMap } from './editable-map';
import { History } from './history';

/** Changes a map in undoable steps, and tells its listeners what to bring up to date. */
export class MapEditor {
  readonly history = new History();
  readonly lattice: Lattice;
  readonly ground: Ground;
  readonly #target: EditableMap;
  readonly #listeners = new Set<(change: MapChange) => void>();
  #draft: Draft | undefined;

  constructor(
    readonly map: MapData,
    readonly palette: Palette,
  ) {
    this.#target = new EditableMap(map, palette);
    this.lattice = this.#target.lattice;
    this.ground = this.#target.ground;
  }

  /** Also called, with an empty change, when only the history has moved. Returns the way to stop listening. */
  onChange(listener: (change: MapChange) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** The label of the step in the making, if there is one. */
  get openStep(): string | undefined {
    return this.#draft?.label;
  }

  animalsAt(node: number): MapAnimal[] {
    return this.#target.animalsAt(node);
  }

  /** Adds to the open step if that has this label, and otherwise begins a new one. */
  extend(label: string, work: (draft: Draft) => void): void {
    if (label !== this.openStep) this.commit();
    this.#draft ??= new Draft(this.#target, label);
    work(this.#draft);
    this.#publish();
  }

  /** Closes the open step. One that changed nothing leaves no trace. */
  commit(): void {
    this.#close((edit) => this.history.add(edit));
  }

  /** Takes the open step back. */
  cancel(): void {
    this.#close((edit) => this.#target.apply(edit, 'before'));
  }

  /** Makes one whole step. */
  edit(label: string, work: (draft: Draft) => void): void {
    this.commit();
    this.extend(label, work);
    this.commit();
  }

  undo(): void {
    this.commit();
    const edit = this.history.stepBack();
    if (edit) this.#target.apply(edit, 'before');
    this.#publish();
  }

  redo(): void {
    this.commit();
    const edit = this.history.stepForward();
    if (edit) this.#target.apply(edit, 'after');
    this.#publish();
  }

  #close(settle: (edit: Edit) => void): void {
    if (!this.#draft) return;
    const edit = this.#draft.toEdit();
    this.#draft = undefined;
    if (edit) settle(edit);
    this.#publish();
  }

  #publish(): void {
    const change = this.#target.takeChange();
    for (const listener of this.#listeners) listener(change);
  }
}
