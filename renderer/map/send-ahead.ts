import type { HostApi, SentMap } from '../../engine/host/api';
import { layerLike, layersOf, withLayers } from '../../engine/map/layers';
import type { MapData } from '../../engine/map/map-data';

/** Handing over this much takes a few milliseconds. */
const PIECE_BYTES = 2 ** 18;

export const isLarge = (map: MapData): boolean =>
  layersOf(map).reduce((sum, { byteLength }) => sum + byteLength, 0) > 2 * PIECE_BYTES;

/**
 * Sends a large map's layers a piece at a time, since all at once would hold up the page. The result serves for one call.
 * What is edited meanwhile may be in it only in part.
 */
export async function sendAhead(host: Pick<HostApi, 'sendMapPiece'>, map: MapData): Promise<SentMap> {
  if (!isLarge(map)) return map;
  const [id, layers] = [crypto.randomUUID(), layersOf(map)];
  for (const { buffer, byteOffset, byteLength } of layers) {
    const bytes = new Uint8Array(buffer, byteOffset, byteLength);
    for (let at = 0; at < byteLength; at += PIECE_BYTES)
      await host.sendMapPiece(id, bytes.slice(at, at + PIECE_BYTES));
  }
  return {
    ...withLayers(map, (cells) => layerLike(cells, 0)),
    sent: { id, lengths: layers.map(({ length }) => length) },
  };
}
