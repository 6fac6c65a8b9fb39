import { NONE } from '../../map/lattice';
import type { Game } from '../../sim/game';
import type { Store } from '../../sim/store';
import { buildingValues, flagValues, roadValues, unitValues } from './record-values';
import type { ViewFrame } from './scene-types';

type Layer = Int8Array | Uint8Array | Int16Array;

/**
 * Turns a game into frames, by comparing it with what was last sent. The game keeps no account of its changes,
 * so a game that nobody watches pays nothing, and watching cannot alter it.
 */
export class Watcher {
  readonly #game: Game;
  readonly #layers: Record<'objects' | 'terrains' | 'owners', Layer>;
  readonly #records: Record<keyof ViewFrame['records'], number[][]> = {
    flags: [],
    roads: [],
    buildings: [],
    units: [],
  };

  /** `map` is what the scene starts from. */
  constructor(game: Game, map: { objects: Int16Array; terrains: Uint8Array }) {
    this.#game = game;
    const owners = new Int8Array(game.lattice.size).fill(NONE);
    this.#layers = { objects: map.objects.slice(), terrains: map.terrains.slice(), owners };
  }

  frame(): ViewFrame {
    const { state } = this.#game;
    return {
      time: state.time,
      layers: {
        objects: layerChanges(this.#layers.objects, state.objects),
        terrains: layerChanges(this.#layers.terrains, state.terrains),
        owners: layerChanges(this.#layers.owners, state.owners),
        sight: new Int32Array(),
      },
      records: {
        flags: this.#recordChanges(this.#records.flags, state.flags, flagValues),
        roads: this.#recordChanges(this.#records.roads, state.roads, roadValues),
        buildings: this.#recordChanges(this.#records.buildings, state.buildings, buildingValues),
        units: this.#recordChanges(this.#records.units, state.units, unitValues),
      },
    };
  }

  #recordChanges<Item>(
    sent: number[][],
    store: Store<Item>,
    valuesOf: (game: Game, item: Item) => number[],
  ): Int32Array {
    const packed: number[] = [];
    store.items.forEach((item, id) => {
      const values = item === null ? [] : valuesOf(this.#game, item);
      const before = sent.at(id) ?? [];
      sent[id] = values;
      if (before.length !== values.length || values.some((value, at) => value !== before[at])) {
        packed.push(id, values.length, ...values);
      }
    });
    return Int32Array.from(packed);
  }
}

function layerChanges(sent: Layer, current: Layer): Int32Array {
  const pairs: number[] = [];
  for (let index = 0; index < current.length; index++) {
    if (sent[index] === current[index]) continue;
    sent[index] = current[index];
    pairs.push(index, current[index]);
  }
  return Int32Array.from(pairs);
}
