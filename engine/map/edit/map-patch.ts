import type { MapAnimal, MapData } from '../map-data';
import type { Field, Layer, MapChange, MapPart } from './edit';
import type { MapEditor } from './map-editor';

const CELLS_PER_NODE: Record<Layer, number> = {
  heights: 1,
  terrains: 2,
  objects: 1,
  resources: 1,
  amounts: 1,
};
const LAYERS = Object.keys(CELLS_PER_NODE) as Layer[];
const FIELDS: Field[] = ['starts', 'harbours', 'info'];

/** What some nodes hold now. Unlike an `Edit` it leads only forward, and can be taken in the middle of a stroke. */
export interface MapPatch {
  nodes: Int32Array;
  layers: Partial<Record<Layer, Int16Array>>;
  fields: Partial<Pick<MapData, Field>>;
  animals?: { count: number; slots: [slot: number, animal: MapAnimal][] };
}

/** Gathers an editor's changes into patches, at the cost of what they touched. */
export class PatchTaker {
  readonly #isTouched: Uint8Array;
  #nodes: number[] = [];
  #parts = new Set<MapPart>();

  constructor(private readonly editor: MapEditor) {
    this.#isTouched = new Uint8Array(editor.lattice.size);
  }

  note({ nodes, parts }: MapChange): void {
    for (const part of parts) this.#parts.add(part);
    for (const node of nodes) {
      if (!this.#isTouched[node]) this.#nodes.push(node);
      this.#isTouched[node] = 1;
    }
  }

  /** Undefined if nothing has changed since the last one. */
  take(): MapPatch | undefined {
    const [nodes, parts] = [this.#nodes, this.#parts];
    if (parts.size === 0) return undefined;
    for (const node of nodes) this.#isTouched[node] = 0;
    [this.#nodes, this.#parts] = [[], new Set()];

    const { editor } = this;
    const { map } = editor;
    const patch: MapPatch = {
      nodes: Int32Array.from(nodes),
      layers: {},
      fields: Object.fromEntries(
        FIELDS.filter((field) => parts.has(field)).map((field) => [field, map[field]]),
      ),
    };
    for (const layer of LAYERS.filter((part) => parts.has(part)))
      patch.layers[layer] = new Int16Array(nodes.length * CELLS_PER_NODE[layer]).map(
        (_, at) => map[layer][cellOf(patch, layer, at)],
      );
    if (parts.has('animals')) {
      const slots = nodes.flatMap((node) => editor.animalSlots(node));
      patch.animals = { count: map.animals.length, slots: slots.map((slot) => [slot, map.animals[slot]]) };
    }
    return patch;
  }
}

export function applyPatch(map: MapData, patch: MapPatch): void {
  for (const layer of LAYERS)
    patch.layers[layer]?.forEach((value, at) => (map[layer][cellOf(patch, layer, at)] = value));
  Object.assign(map, patch.fields);
  if (!patch.animals) return;
  map.animals.length = patch.animals.count;
  for (const [slot, animal] of patch.animals.slots) map.animals[slot] = animal;
}

function cellOf({ nodes }: MapPatch, layer: Layer, at: number): number {
  const cells = CELLS_PER_NODE[layer];
  return nodes[Math.floor(at / cells)] * cells + (at % cells);
}
