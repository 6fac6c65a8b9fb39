import type { Ground } from '../build-space';
import type { Lattice } from '../lattice';
import type { MapAnimal, MapData } from '../map-data';
import type { Palette } from '../palette';
import { Symmetry } from '../symmetry';
import { Draft } from './draft';
import type { Edit, MapChange } from './edit';
import { EditableMap } from './editable-map';
import { History } from './history';

/**
 * Changes a map in undoable steps, and tells its listeners what to bring up to date.
 * It serves one shape of map: whatever can change the shape returns the editor to go on with.
 */
export class MapEditor {
  /** Applies from the next step on. */
  symmetry: Symmetry;
  readonly lattice: Lattice;
  readonly ground: Ground;
  readonly #target: EditableMap;
  readonly #listeners = new Set<(change: MapChange) => void>();
  #draft: Draft | undefined;

  constructor(
    readonly map: MapData,
    readonly palette: Palette,
    readonly history = new History(),
  ) {
    this.symmetry = new Symmetry(map, 'none');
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
    this.#draft ??= new Draft(this.#target, label, this.symmetry);
    work(this.#draft);
    this.#publish();
  }

  /** Like `extend`, but takes back first what the open step has done so far. */
  revise(label: string, work: (draft: Draft) => void): void {
    if (label === this.openStep) {
      const edit = this.#draft?.toEdit();
      this.#draft = undefined;
      if (edit) this.#target.apply(edit, 'before');
    }
    this.extend(label, work);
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

  /** Makes one step of going over to another map, which shares no layer or list of animals with this one. */
  replace(label: string, map: MapData): MapEditor {
    this.commit();
    this.history.add({ label, layers: [], fields: [], animals: [], maps: { before: this.map, after: map } });
    return new MapEditor(map, this.palette, this.history);
  }

  undo(): MapEditor {
    this.commit();
    return this.jumpTo(this.history.position - 1);
  }

  redo(): MapEditor {
    this.commit();
    return this.jumpTo(this.history.position + 1);
  }

  /** Undoes or redoes until that many steps of the history are in effect. */
  jumpTo(position: number): MapEditor {
    const { history } = this;
    this.commit();
    while (history.position !== position) {
      const side = position < history.position ? 'before' : 'after';
      const edit = side === 'before' ? history.stepBack() : history.stepForward();
      if (!edit) break;
      if (edit.maps) return new MapEditor(edit.maps[side], this.palette, history).jumpTo(position);
      this.#target.apply(edit, side);
    }
    this.#publish();
    return this;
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
