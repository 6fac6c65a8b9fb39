import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import fc from 'fast-check';
import { MapEditor } from '../edit/map-editor';
import type { MapShape } from '../lattice';
import { createMap, type MapData } from '../map-data';
import { type Palette, TERRAIN_CLASSES } from '../palette';

/** One terrain of each class. */
export const TERRAIN = { arable: 0, barren: 1, walkable: 2, mineable: 3, water: 4, unwalkable: 5, deadly: 6 };
export const OBJECT = { tree: 0, sapling: 1, rock: 2, bush: 3, deer: 4, duck: 5 };
export const RESOURCE = { ore: 0, fish: 1, well: 2 };

export const TEST_PALETTE: Palette = {
  terrains: TERRAIN_CLASSES.map((name) => ({ id: name, class: name })),
  objects: [
    { id: 'tree', blocks: 'building', tags: [] },
    { id: 'sapling', blocks: 'building', tags: [] },
    { id: 'rock', blocks: 'walking', tags: [] },
    { id: 'bush', blocks: 'nothing', tags: [] },
    { id: 'deer', blocks: 'nothing', tags: ['animal'] },
    { id: 'duck', blocks: 'nothing', tags: ['animal', 'aquatic'] },
  ],
  resources: [
    { id: 'ore', ground: 'mountain', maxAmount: 20 },
    { id: 'fish', ground: 'water', maxAmount: 20 },
    { id: 'well', ground: 'land', maxAmount: 50 },
  ],
};

export const anyShape: fc.Arbitrary<MapShape> = fc
  .record({
    width: fc.integer({ min: 16, max: 23 }),
    height: fc.integer({ min: 16, max: 23 }),
    wrapX: fc.boolean(),
    wrapY: fc.boolean(),
  })
  .map((shape) => ({ ...shape, height: shape.height + (shape.wrapY ? shape.height % 2 : 0) }));

export function flatEditor(shape: Partial<MapShape> = {}): MapEditor {
  const whole = { width: 32, height: 32, wrapX: false, wrapY: false, ...shape };
  return new MapEditor(createMap(whole, TERRAIN.arable), TEST_PALETTE);
}

/** Numbers from 0 up to 1, the same for the same seed. */
export function seededRandom(seed: number): () => number {
  const numbers = fc.sample(fc.noBias(fc.nat({ max: 9999 })), { seed, numRuns: 997 });
  let drawn = 0;
  return () => numbers[drawn++ % numbers.length] / 10_000;
}

/** Covers every field, so that one added later cannot be forgotten. */
export function mapHash(map: MapData): string {
  const hash = sha256.create();
  for (const [key, value] of Object.entries(map).sort(([one], [other]) => (one < other ? -1 : 1))) {
    hash.update(utf8ToBytes(key));
    hash.update(
      ArrayBuffer.isView(value)
        ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength)
        : utf8ToBytes(JSON.stringify(value) ?? ''),
    );
  }
  return bytesToHex(hash.digest());
}
