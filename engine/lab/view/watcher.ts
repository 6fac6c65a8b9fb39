import { NONE } from '../../map/lattice';
import type { Game } from '../../sim/game';
import type { Store } from '../../sim/store';
import { nodeOf } from '../../sim/units';
import { addRememberedBuildings, drawKnownLayers, isShown, type Layers } from './fog';
import { buildingValues, flagValues, roadValues, ruinValues, unitValues } from './record-values';
import { type Fall, Sight, type ViewFrame } from './scene-types';

type Layer = Int8Array | Uint8Array | Int16Array;

/**
 * Turns a game into frames, by comparing it with what was last sent. The game keeps no account of its changes,
 * so a game that nobody watches pays nothing, and watching cannot alter it.
 */
export class Watcher {
  /** The player whose knowledge the frames show, or null to show everything. It can change between frames. */
  viewer: number | null = null;
  #game: Game;
  readonly #startTerrains: Uint8Array;
  readonly #layers: Layers;
  readonly #known: Layers;
  readonly #records: Record<keyof ViewFrame['records'], Map<number, number[]>> = {
    flags: new Map(),
    roads: new Map(),
    buildings: new Map(),
    ruins: new Map(),
    units: new Map(),
  };

  /** `map` is what the scene starts from. */
  constructor(game: Game, map: { objects: Int16Array; terrains: Uint8Array }) {
    const { size } = game.lattice;
    const atStart = (): Layers => ({
      objects: map.objects.slice(),
      terrains: map.terrains.slice(),
      owners: new Int8Array(size).fill(NONE),
      sight: new Uint8Array(size).fill(Sight.visible),
    });
    this.#game = game;
    this.#layers = atStart();
    this.#known = atStart();
    this.#startTerrains = map.terrains;
  }

  /** Goes on with another moment of the same game. The fog must not show ground as it was seen in another future. */
  follow(game: Game): void {
    this.#game = game;
    this.#known.terrains.set(this.#startTerrains);
  }

  /** The game forgets a fallen building at once, so whoever wants ruins shown has to remember the `falls`. */
  frame(falls: readonly Fall[] = []): ViewFrame {
    const { viewer } = this;
    const game = this.#game;
    const { state } = game;
    const known = this.#known;
    if (viewer === null) known.sight.fill(Sight.visible);
    else drawKnownLayers(game, viewer, known);
    const shown = viewer === null ? state : known;

    const buildings = this.#shown(state.buildings, buildingValues, ({ node }) => [node]);
    if (viewer !== null) addRememberedBuildings(game, viewer, buildings);
    return {
      time: state.time,
      layers: {
        objects: layerChanges(this.#layers.objects, shown.objects),
        terrains: layerChanges(this.#layers.terrains, shown.terrains),
        owners: layerChanges(this.#layers.owners, shown.owners),
        sight: layerChanges(this.#layers.sight, known.sight),
      },
      records: {
        flags: this.#changes(
          'flags',
          this.#shown(state.flags, flagValues, ({ node }) => [node]),
        ),
        roads: this.#changes(
          'roads',
          this.#shown(state.roads, roadValues, ({ path }) => path),
        ),
        buildings: this.#changes('buildings', buildings),
        ruins: this.#changes(
          'ruins',
          this.#shown(
            { items: falls.map((fall) => ({ ...fall, id: fall.node })) },
            ruinValues,
            ({ node }) => [node],
          ),
        ),
        units: this.#changes(
          'units',
          this.#shown(state.units, unitValues, (unit) => [nodeOf(game, unit)]),
        ),
      },
    };
  }

  #shown<Item extends { id: number; owner: number }>(
    { items }: Pick<Store<Item>, 'items'>,
    valuesOf: (game: Game, item: Item) => number[],
    nodesOf: (item: Item) => number[],
  ): Map<number, number[]> {
    const { viewer } = this;
    const records = new Map<number, number[]>();
    for (const item of items) {
      if (item === null || (viewer !== null && !isShown(this.#game, viewer, item.owner, nodesOf(item))))
        continue;
      const values = valuesOf(this.#game, item);
      if (values.length > 0) records.set(item.id, values);
    }
    return records;
  }

  #changes(kind: keyof ViewFrame['records'], current: Map<number, number[]>): Int32Array {
    const sent = this.#records[kind];
    const packed: number[] = [];
    for (const id of sent.keys()) if (!current.has(id)) packed.push(id, 0);
    for (const [id, values] of current) {
      const before = sent.get(id) ?? [];
      if (before.length !== values.length || values.some((value, at) => value !== before[at])) {
        packed.push(id, values.length, ...values);
      }
    }
    this.#records[kind] = current;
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
