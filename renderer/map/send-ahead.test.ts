import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { SentMaps } from '../../engine/host/sent-maps';
import { layersOf } from '../../engine/map/layers';
import { createMap } from '../../engine/map/map-data';
import { sendAhead } from './send-ahead';

function setUp(side: number) {
  const map = createMap({ width: side, height: side, wrapX: true, wrapY: false }, 0);
  const objects = { names: ['oak'], cells: new Int16Array(side * side + 1).subarray(1) };
  map.origin = { format: 'widelands', settings: {}, layers: { objects }, animals: [] };
  layersOf(map).forEach((cells, layer) => cells.forEach((_, at) => (cells[at] = (at % 101) - layer)));
  const maps = new SentMaps();
  const host = { sendMapPiece: (id: string, piece: Uint8Array) => Promise.resolve(maps.add(id, piece)) };
  return { map, maps, host };
}

test.each([16, 301])('a map of side %i arrives as it was', async (side) => {
  const { map, maps, host } = setUp(side);
  const sent = await sendAhead(host, map);
  expect(sent.heights.length).toBe(side === 16 ? 256 : 0);
  expect(isDeepStrictEqual(maps.whole(structuredClone(sent)), map)).toBe(true);
});

test('a map whose pieces are missing is refused', async () => {
  const { map, host } = setUp(301);
  const sent = await sendAhead(host, map);
  expect(() => new SentMaps().whole(sent)).toThrow('did not arrive whole');
});
