import type { Lattice } from '../lattice';
import type { MapAnimal, MapData } from '../map-data';
import type { Palette } from '../palette';
import type { Symmetry } from '../symmetry';
import type { Work } from '../work';
import type { AnimalPatch, Edit, Field, Layer, LayerPatch } from './edit';
import type { EditableMap } from './editable-map';
import { FirstValues } from './first-values';

/** An edit in the making. It writes to the map at once, and remembers what was there first. */
export class Draft {
  readonly map: MapData;
  readonly palette: Palette;
  readonly lattice: Lattice;
  readonly #target: EditableMap;
  readonly #firstCells = new Map<Layer, FirstValues>();
  readonly #firstFields = new Map<Field, MapData[Field]>();
  readonly #animals: AnimalPatch[] = [];

  constructor(
    target: EditableMap,
    readonly label: string,
    /** The draft writes single cells. Whatever paints must repeat itself on their images. */
    readonly symmetry: Symmetry,
  ) {
    this.#target = target;
    this.map = target.map;
    this.palette = target.palette;
    this.lattice = target.lattice;
  }

  set(layer: Layer, index: number, value: number): void {
    const old = this.map[layer][index];
    if (old === value) return;
    let first = this.#firstCells.get(layer);
    if (!first) this.#firstCells.set(layer, (first = new FirstValues()));
    first.keep(index, old);
    this.#target.writeCell(layer, index, value);
  }

  /** What a cell held when this edit began. */
  before(layer: Layer, index: number): number {
    return this.#firstCells.get(layer)?.get(index) ?? this.map[layer][index];
  }

  setField<F extends Field>(field: F, value: MapData[F]): void {
    if (!this.#firstFields.has(field)) this.#firstFields.set(field, this.map[field]);
    this.#target.writeField(field, value);
  }

  animalsAt(node: number): MapAnimal[] {
    return this.#target.animalsAt(node);
  }

  addAnimal(animal: MapAnimal): void {
    this.#setAnimal(this.map.animals.length, animal);
  }

  removeAnimal(animal: MapAnimal): void {
    const { animals } = this.map;
    // The last one fills the gap, so that no other has to move.
    for (const slot of this.#target.animalSlots(animal.node)) {
      if (animals[slot] !== animal) continue;
      this.#setAnimal(slot, animals.at(-1));
      this.#setAnimal(animals.length - 1, undefined);
      return;
    }
  }

  /** All that differs from the start; undefined if nothing does. */
  *toEdit(): Work<Edit | undefined> {
    const layers: LayerPatch[] = [];
    for (const [layer, first] of this.#firstCells) {
      const patch = yield* first.patchTo(layer, this.map[layer]);
      if (patch.indices.length > 0) layers.push(patch);
    }
    const fields = [...this.#firstFields]
      .map(([field, before]) => ({ field, before, after: this.map[field] }))
      .filter(({ before, after }) => JSON.stringify(before) !== JSON.stringify(after));
    if (layers.length + fields.length + this.#animals.length === 0) return undefined;
    return { label: this.label, layers, fields, animals: this.#animals };
  }

  #setAnimal(slot: number, after: MapAnimal | undefined): void {
    this.#animals.push({ slot, before: this.map.animals.at(slot), after });
    this.#target.writeAnimal(slot, after);
  }
}
