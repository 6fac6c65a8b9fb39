import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { readMap } from '../engine/formats/read-map';
import { NO_AREA } from '../engine/formats/settlers2/derived-layers';
import { prepareExport } from '../engine/formats/write-map';
import { readBytes } from '../engine/host/read-folder';
import type { Benchmark, BenchRow } from './benchmark';

const FIRST_LAYER = 2352;
const LAYER_HEADER_SIZE = 16;
const LAYERS = { sites: 8, shading: 12, areas: 13 };

export const benchmark: Benchmark = {
  title: 'Settlers II maps, saved as native and exported again: nodes whose derived layers agree, in %',
  async run({ maps, content }) {
    const rows: BenchRow[] = [];
    const misses: string[] = [];
    for (const path of maps.filter((map) => /\.(swd|wld)$/i.test(map))) {
      const original = await readBytes(path);
      const { map, facts } = readMap(path, original, content);
      const saved = readMap('a.map.json', prepareExport('a.map.json', map, content).encode(), content);
      const { losses, encode } = prepareExport('a.swd', saved.map, content);
      const exported = encode();
      const isSame = isDeepStrictEqual(readMap('a.swd', exported, content).facts, facts);
      if (!isSame) misses.push(`${basename(path)}: the facts changed`);

      const size = map.heights.length;
      const layers = (layer: number): Uint8Array[] =>
        [original, exported].map((file) =>
          file.subarray(FIRST_LAYER + (layer + 1) * LAYER_HEADER_SIZE + layer * size).subarray(0, size),
        );
      const share = (count: number): string => ((100 * count) / size).toFixed(2);
      const equal = ([one, other]: Uint8Array[]): number =>
        one.filter((value, node) => value === other[node]).length;
      rows.push({
        Map: basename(path),
        Facts: isSame ? 'same' : 'changed',
        Losses: losses.length,
        'Build quality': share(equal(layers(LAYERS.sites))),
        Shading: share(equal(layers(LAYERS.shading))),
        Areas:
          new Set(layers(LAYERS.areas)[0]).size > 1 ? share(inSameArea(layers(LAYERS.areas))) : 'not stored',
      });
    }
    return { rows, misses };
  },
};

/** Areas are numbered freely, so each is paired with one of the other file's, largest overlap first. */
function inSameArea([one, other]: Uint8Array[]): number {
  const overlaps = new Map<number, number>();
  one.forEach((area, node) =>
    overlaps.set((area << 8) | other[node], (overlaps.get((area << 8) | other[node]) ?? 0) + 1),
  );
  const taken = [new Set([NO_AREA]), new Set([NO_AREA])];
  let agreeing = overlaps.get((NO_AREA << 8) | NO_AREA) ?? 0;
  for (const [pair, count] of [...overlaps].sort((a, b) => b[1] - a[1])) {
    if (taken[0].has(pair >> 8) || taken[1].has(pair & 0xff)) continue;
    taken[0].add(pair >> 8);
    taken[1].add(pair & 0xff);
    agreeing += count;
  }
  return agreeing;
}
