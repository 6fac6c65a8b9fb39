import { type Ground, refreshGround } from '../build-space';
import { type Lattice, NONE } from '../lattice';
import type { MapAnimal, MapData } from '../map-data';
import type { Palette } from '../palette';
import { inSlices, type Work } from '../work';
import type { Edit, Field, Layer, MapChange, MapPart } from './edit';
import { cornersOf } from './geometry';

const SLICE = 2048;

/** A map with the indexes that editing needs. All writes pass through it, so it knows what has changed. */
export class EditableMap {
  readonly lattice: Lattice;
  readonly #animalSlots = new Map<number, number[]>();
  readonly #isChanged: Uint8Array;
  #changedNodes: number[] = [];
  #changedParts = new Set<MapPart>();

  constructor(
    readonly map: MapData,
    readonly palette: Palette,
    /** Up to date after each `takeChange`. */
    readonly ground: Ground,
  ) {
    this.lattice = this.ground.lattice;
    this.#isChanged = new Uint8Array(this.lattice.size);
    map.animals.forEach(({ node }, slot) => this.#animalSlots.set(node, [...this.animalSlots(node), slot]));
  }

  /** Where the animals on a node are in the map's list. */
  animalSlots(node: number): readonly number[] {
    return this.#animalSlots.get(node) ?? [];
  }

  animalsAt(node: number): MapAnimal[] {
    return this.#animalSlots.get(node)?.map((slot) => this.map.animals[slot]) ?? [];
  }

  writeCell(layer: Layer, index: number, value: number): void {
    this.map[layer][index] = value;
    this.#note(layer, layer === 'terrains' ? cornersOf(this.lattice, index) : [index]);
  }

  writeField<F extends Field>(field: F, value: MapData[F]): void {
    for (const nodes of [this.map[field], value]) this.#note(field, Array.isArray(nodes) ? nodes : []);
    this.map[field] = value;
  }

  /** Only the last slot can be emptied, and only the one after it added. */
  writeAnimal(slot: number, animal: MapAnimal | undefined): void {
    const { animals } = this.map;
    const old = animals.at(slot);
    if (old) {
      const others = this.animalSlots(old.node).filter((other) => other !== slot);
      this.#animalSlots.set(old.node, others);
      this.#note('animals', [old.node]);
    }
    if (animal) {
      animals[slot] = animal;
      this.#animalSlots.set(animal.node, [...this.animalSlots(animal.node), slot]);
      this.#note('animals', [animal.node]);
    } else {
      animals.length = slot;
    }
  }

  /** Brings the map to one side of an edit. */
  *apply({ layers, fields, animals }: Edit, side: 'before' | 'after'): Work {
    for (const { layer, indices, [side]: values } of layers) {
      yield* inSlices(indices.length, SLICE, (at) => this.writeCell(layer, indices[at], values[at]));
    }
    for (const patch of fields) this.writeField(patch.field, patch[side]);
    const inOrder = side === 'after' ? animals : animals.toReversed();
    yield* inSlices(inOrder.length, SLICE, (at) => this.writeAnimal(inOrder[at].slot, inOrder[at][side]));
  }

  /** What was written since the last call. */
  *takeChange(): Work<MapChange> {
    const parts = this.#changedParts;
    const nodes = this.#changedNodes;
    this.#changedNodes = [];
    this.#changedParts = new Set();
    const altersGround = parts.has('terrains') || parts.has('objects');
    yield* inSlices(nodes.length, SLICE, (at) => {
      this.#isChanged[nodes[at]] = 0;
      if (altersGround) refreshGround(this.ground, this.map, this.palette, nodes[at]);
    });
    return { nodes, parts };
  }

  #note(part: MapPart, nodes: number[]): void {
    this.#changedParts.add(part);
    for (const node of nodes) {
      if (node === NONE || this.#isChanged[node]) continue;
      this.#isChanged[node] = 1;
      this.#changedNodes.push(node);
    }
  }
}
