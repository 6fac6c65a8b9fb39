import { NONE } from '../lattice';
import type { MapAnimal, MapData } from '../map-data';
import type { Palette } from '../palette';
import type { Edit } from './edit';

const SECTIONS = ['terrains', 'objects', 'resources'] as const;
type Section = (typeof SECTIONS)[number];

/** The same for two palettes whose indices mean the same. */
export const paletteKey = (palette: Palette): string =>
  SECTIONS.map((section) => palette[section].map(({ id }) => id).join()).join('/');

/** A content's palette without all else that the content holds, to be sent or stored beside a map. */
export const barePalette = ({ terrains, objects, resources }: Palette): Palette => ({
  terrains: terrains.map((terrain) => ({ id: terrain.id, class: terrain.class })),
  objects: objects.map(({ id, blocks, tags }) => ({ id, blocks, tags })),
  resources: resources.map(({ id, ground, maxAmount }) => ({ id, ground, maxAmount })),
});

/** Moves maps from one palette to another by ids. A terrain that is gone becomes one of its class, and the rest nothing. */
export class CarryOver {
  readonly #indices: Record<Section, number[]>;
  readonly #standIns: number[];

  constructor(
    private readonly from: Palette,
    to: Palette,
  ) {
    const find = (section: Section): number[] => {
      const byId = new Map(to[section].map(({ id }, index) => [id, index]));
      return from[section].map(({ id }) => byId.get(id) ?? NONE);
    };
    this.#indices = { terrains: find('terrains'), objects: find('objects'), resources: find('resources') };
    this.#standIns = from.terrains.map((old) =>
      Math.max(
        0,
        to.terrains.findIndex((kept) => kept.class === old.class),
      ),
    );
  }

  /** The ids that the map uses, and the new palette lacks. */
  losses(map: MapData): string[] {
    return SECTIONS.flatMap((section) =>
      this.from[section]
        .filter((_, index) => {
          if (this.#indices[section][index] !== NONE) return false;
          const isAnimal = section === 'objects' && map.animals.some(({ object }) => object === index);
          return isAnimal || map[section].includes(index);
        })
        .map(({ id }) => id),
    );
  }

  /** Changes the map in place, and with it the steps of its history, which stay undoable unless it has losses. */
  apply(map: MapData, steps: Edit[] = []): void {
    const maps = new Set([
      map,
      ...steps.flatMap((step) => (step.maps ? [step.maps.before, step.maps.after] : [])),
    ]);
    for (const each of maps) {
      for (const section of SECTIONS) this.#carry(section, each[section]);
      for (let node = 0; node < each.amounts.length; node++)
        if (each.resources[node] === NONE) each.amounts[node] = 0;
      each.animals = each.animals
        .map((animal) => this.#animal(animal))
        .filter(({ object }) => object !== NONE);
    }
    for (const { layers, animals } of steps) {
      for (const { layer, before, after } of layers) {
        if (layer === 'heights' || layer === 'amounts') continue;
        this.#carry(layer, before);
        this.#carry(layer, after);
      }
      for (const patch of animals) {
        patch.before &&= this.#animal(patch.before);
        patch.after &&= this.#animal(patch.after);
      }
    }
  }

  /** Whether any step of a history would bring back what the new palette lacks. */
  breaks(steps: Edit[]): boolean {
    const isLost = (section: Section, index: number): boolean =>
      index !== NONE && this.#indices[section][index] === NONE;
    return steps.some(
      ({ maps, layers, animals }) =>
        [maps?.before, maps?.after].some((map) => map && this.losses(map).length > 0) ||
        animals.some(({ before, after }) =>
          [before, after].some((one) => one && isLost('objects', one.object)),
        ) ||
        layers.some(
          ({ layer, before, after }) =>
            layer !== 'heights' &&
            layer !== 'amounts' &&
            [before, after].some((cells) => cells.some((index) => isLost(layer, index))),
        ),
    );
  }

  #animal({ node, object }: MapAnimal): MapAnimal {
    return { node, object: this.#indices.objects[object] };
  }

  #carry(section: Section, cells: Uint8Array | Int8Array | Int16Array): void {
    const indices = this.#indices[section].map((index, old) =>
      section === 'terrains' && index === NONE ? this.#standIns[old] : index,
    );
    for (let cell = 0; cell < cells.length; cell++)
      if (cells[cell] !== NONE) cells[cell] = indices[cells[cell]];
  }
}
