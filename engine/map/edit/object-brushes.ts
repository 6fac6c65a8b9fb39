import { NONE } from '../lattice';
import type { PaletteObject } from '../palette';
import { type Brush, mirroredNodes } from './brush';
import type { Draft } from './draft';
import { isAnimal, objectFits } from './placement';
import { isStartYard } from './starts';

/** Scattering has its full density where a cell's weight is at least this, and thins out beyond. */
const CORE_WEIGHT = 0.4;

export interface Scatter {
  /** Picked from with equal chances; list an object twice to get twice as many. */
  mix: number[];
  /** The share of nodes that get one, from 0 to 1. */
  density: number;
  /** If given, only nodes with this terrain all around get one. */
  over?: number;
  /** Gives numbers from 0 up to 1. */
  random: () => number;
}

/** A brush of one node always places, and replaces what is there. A wider one fills free nodes only. */
export function scatterBrush({ mix, density, over, random }: Scatter): Brush {
  // One throw per stroke for a node and its images, or going over a place again would fill it up.
  const throws = new Map<number, number>();
  return (draft, cells) => {
    const single = cells.length === 1;
    for (const { node, weight } of cells) {
      const isOver = (triangle: number): boolean => draft.map.terrains[triangle] === over;
      if (over !== undefined && !draft.lattice.trianglesAround(node).every(isOver)) continue;
      const images = draft.symmetry.nodeImages(node);
      const first = Math.min(...images);
      const thrown = throws.get(first) ?? random();
      const chance = single ? 1 : density * Math.min(1, weight / CORE_WEIGHT);
      throws.set(first, thrown < chance ? Infinity : thrown);
      if (thrown >= chance) continue;
      const object = mix[Math.floor(random() * mix.length)];
      for (const image of images) place(draft, image, object, single);
    }
  };
}

export const objectEraser: Brush = (draft, cells) => {
  for (const node of mirroredNodes(draft, cells)) removeObjects(draft, node, () => true);
};

/** Removes the object and the animals on a node, as far as they match. */
export function removeObjects(draft: Draft, node: number, matches: (object: PaletteObject) => boolean): void {
  const { map, palette } = draft;
  if (map.objects[node] !== NONE && matches(palette.objects[map.objects[node]]))
    draft.set('objects', node, NONE);
  for (const animal of draft.animalsAt(node)) {
    if (matches(palette.objects[animal.object])) draft.removeAnimal(animal);
  }
}

function place(draft: Draft, node: number, object: number, single: boolean): void {
  const { map, palette } = draft;
  if (!objectFits(draft, node, object, single) || isStartYard(draft, node)) return;
  const standing = map.objects[node];
  if (isAnimal(palette.objects[object])) {
    const isBlocked = standing !== NONE && palette.objects[standing].blocks === 'walking';
    if (!isBlocked && draft.animalsAt(node).length === 0) draft.addAnimal({ node, object });
  } else if (single || standing === NONE) {
    draft.set('objects', node, object);
  }
}
