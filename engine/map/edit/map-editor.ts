import { findingGround, type Ground, groundOf } from '../build-space';
import type { Lattice } from '../lattice';
import type { MapAnimal, MapData } from '../map-data';
import type { Palette } from '../palette';
import { Symmetry } from '../symmetry';
import { between, finish, unlessCancelled, type Work } from '../work';
import { Draft } from './draft';
import type { Edit, MapChange } from './edit';
import { EditableMap } from './editable-map';
import { History } from './history';

/**
 * Changes a map in undoable steps, and tells its listeners what to bring up to date.
 * It serves one shape of map: whatever can change the shape returns the editor to go on with.
 * What can take long has a twin that returns `Work`, and changes nothing until that is run.
 */
export class MapEditor {
  /** Applies from the next step on. */
  symmetry: Symmetry;
  readonly lattice: Lattice;
  /** Called before anything else is done with the map. Whoever runs work in slices must finish it then. */
  onInterrupt: (() => void) | undefined;
  readonly #target: EditableMap;
  readonly #listeners = new Set<(change: MapChange) => void>();
  #draft: Draft | undefined;

  constructor(
    readonly map: MapData,
    readonly palette: Palette,
    readonly history = new History(),
    readonly ground: Ground = groundOf(map, palette),
  ) {
    this.symmetry = new Symmetry(map, 'none');
    this.#target = new EditableMap(map, palette, ground);
    this.lattice = this.#target.lattice;
  }

  static *opening(map: MapData, palette: Palette, history?: History): Work<MapEditor> {
    return new MapEditor(map, palette, history, yield* findingGround(map, palette));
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

  animalSlots(node: number): readonly number[] {
    return this.#target.animalSlots(node);
  }

  animalsAt(node: number): MapAnimal[] {
    return this.#target.animalsAt(node);
  }

  /** Adds to the open step if that has this label, and otherwise begins a new one. */
  extend(label: string, work: (draft: Draft) => void): void {
    if (label !== this.openStep) this.commit();
    this.#draft ??= new Draft(this.#target, label, this.symmetry);
    work(this.#draft);
    finish(this.#publish());
  }

  /** Like `extend`, but takes back first what the open step has done so far. */
  revise(label: string, work: (draft: Draft) => void): void {
    if (label === this.openStep) {
      const edit = finish(this.#draft!.toEdit());
      this.#draft = undefined;
      if (edit) finish(this.#target.apply(edit, 'before'));
    }
    this.extend(label, work);
  }

  /** Closes the open step. One that changed nothing leaves no trace. */
  commit(): void {
    this.#close((edit) => this.history.add(edit));
  }

  /** Takes the open step back. */
  cancel(): void {
    this.#close((edit) => finish(this.#target.apply(edit, 'before')));
  }

  /** Makes one whole step. */
  edit(label: string, work: (draft: Draft) => void): void {
    this.commit();
    this.extend(label, work);
    this.commit();
  }

  /** Like `edit`. If it is cancelled, it takes back what it had done, and gives undefined. */
  *editing<Result>(label: string, work: (draft: Draft) => Work<Result>): Work<Result | undefined> {
    this.commit();
    const draft = new Draft(this.#target, label, this.symmetry);
    const done = yield* between(0, 0.9, unlessCancelled(work(draft)));
    const edit = yield* between(0.9, 0.92, draft.toEdit());
    if (edit && done) this.history.add(edit);
    else if (edit) yield* this.#target.apply(edit, 'before');
    yield* between(0.92, 1, this.#publish());
    return done?.result;
  }

  /** Makes one step of going over to another map, which shares no layer or list of animals with this one. */
  replace(label: string, map: MapData): MapEditor {
    return finish(this.replacing(label, map));
  }

  *replacing(label: string, map: MapData): Work<MapEditor> {
    this.commit();
    const next = yield* MapEditor.opening(map, this.palette, this.history);
    this.history.add({ label, layers: [], fields: [], animals: [], maps: { before: this.map, after: map } });
    return next;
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
    return finish(this.jumping(position));
  }

  /** If it is cancelled, it stops after the step that it is in. */
  *jumping(position: number): Work<MapEditor> {
    const { history } = this;
    this.commit();
    const steps = Math.abs(position - history.position);
    for (let step = 0; step < steps; step++) {
      if (step > 0 && (yield (0.8 * step) / steps)) break;
      const side = position < history.position ? 'before' : 'after';
      const edit = side === 'before' ? history.stepBack() : history.stepForward();
      if (!edit) break;
      if (edit.maps)
        return yield* (yield* MapEditor.opening(edit.maps[side], this.palette, history)).jumping(position);
      yield* between((0.8 * step) / steps, (0.8 * (step + 1)) / steps, this.#target.apply(edit, side));
    }
    yield* between(0.8, 1, this.#publish());
    return this;
  }

  #close(settle: (edit: Edit) => void): void {
    this.onInterrupt?.();
    if (!this.#draft) return;
    const edit = finish(this.#draft.toEdit());
    this.#draft = undefined;
    if (edit) settle(edit);
    finish(this.#publish());
  }

  *#publish(): Work {
    const change = yield* this.#target.takeChange();
    for (const listener of this.#listeners) listener(change);
  }
}
