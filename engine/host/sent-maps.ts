import { InputError } from '../map/input-error';
import { layerLike, withLayers } from '../map/layers';
import type { MapData } from '../map/map-data';
import { MAX_BYTES } from '../mod/package/limits';
import type { SentMap } from './api';

/** A page may give one up half way. It has no more under way than a journal, a save and an export. */
const MOST_KEPT = 4;

/** Gathers the layers that one page sends ahead of its calls. */
export class SentMaps {
  readonly #byId = new Map<string, { pieces: Uint8Array[]; size: number }>();

  add(id: string, piece: Uint8Array): void {
    const sent = this.#byId.get(id) ?? { pieces: [], size: 0 };
    if (sent.size + piece.length > MAX_BYTES) throw new InputError('The map', 'is too large');
    sent.pieces.push(piece);
    sent.size += piece.length;
    this.#byId.delete(id);
    this.#byId.set(id, sent);
    for (const old of [...this.#byId.keys()].slice(0, -MOST_KEPT)) this.#byId.delete(old);
  }

  whole({ sent, ...map }: SentMap): MapData {
    if (!sent) return map;
    const bytes = Buffer.concat(this.#byId.get(sent.id)?.pieces ?? []);
    this.#byId.delete(sent.id);
    let [layer, offset] = [0, 0];
    return withLayers(map, (empty) => {
      const length = sent.lengths[layer++];
      const start = offset;
      offset += length * empty.BYTES_PER_ELEMENT;
      // As when the first pieces went to a host that has since died.
      if (!(offset <= bytes.length)) throw new InputError('The map', 'did not arrive whole; try again');
      const cells = layerLike(empty, length);
      bytes.copy(new Uint8Array(cells.buffer), 0, start, offset);
      return cells;
    });
  }
}
