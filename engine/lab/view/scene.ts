import { NONE } from '../../map/lattice';
import type { MapData } from '../../map/map-data';
import {
  type BuildingView,
  type Changes,
  type FlagView,
  type RoadView,
  type RuinView,
  type SceneChanges,
  Sight,
  UNIT_ACTIONS,
  type UnitView,
  type ViewFrame,
} from './scene-types';

/** The watcher's copy of a running game, kept up to date by frames. */
export class Scene {
  /** A copy of the map, whose objects and terrains follow the game. Its animals arrive as objects. */
  readonly map: MapData;
  readonly owners: Int8Array;
  readonly sight: Uint8Array;
  readonly flags = new Map<number, FlagView>();
  readonly roads = new Map<number, RoadView>();
  readonly buildings = new Map<number, BuildingView>();
  /** By node. */
  readonly ruins = new Map<number, RuinView>();
  readonly units = new Map<number, UnitView>();
  /** The tick of the last frame. */
  time = 0;

  constructor(
    map: MapData,
    private readonly seats: readonly { start: number }[] = [],
  ) {
    this.map = { ...map, objects: map.objects.slice(), terrains: map.terrains.slice(), animals: [] };
    this.owners = new Int8Array(map.heights.length).fill(NONE);
    this.sight = new Uint8Array(map.heights.length).fill(Sight.visible);
  }

  /** A player has the colour and the name of the start that they play from. NONE stays NONE. */
  startOf(player: number): number {
    return Object.hasOwn(this.seats, player) ? this.seats[player].start : player;
  }

  apply({ time, layers, records }: ViewFrame): SceneChanges {
    this.time = time;
    return {
      objects: applyLayer(this.map.objects, layers.objects),
      terrains: applyLayer(this.map.terrains, layers.terrains).map((triangle) => triangle >> 1),
      owners: applyLayer(this.owners, layers.owners),
      sight: applyLayer(this.sight, layers.sight),
      flags: applyRecords(this.flags, records.flags, readFlag),
      roads: applyRecords(this.roads, records.roads, readRoad),
      buildings: applyRecords(this.buildings, records.buildings, readBuilding),
      ruins: applyRecords(this.ruins, records.ruins, readRuin),
      units: applyRecords(this.units, records.units, readUnit),
    };
  }
}

function readFlag(id: number, [node, owner, ...wares]: Int32Array): FlagView {
  return { id, node, owner, wares };
}

function readRoad(id: number, [owner, paved, ...path]: Int32Array): RoadView {
  return { id, owner, paved: paved === 1, path };
}

function readBuilding(id: number, values: Int32Array): BuildingView {
  const [node, owner, type, rotation, progress, working, soldiers, health, shotAt, shotNode] = values;
  return {
    id,
    node,
    owner,
    type,
    rotation,
    progress,
    working: working === 1,
    soldiers,
    health,
    shotAt,
    shotNode,
  };
}

function readRuin(node: number, [owner, type, rotation, progress, time, captured]: Int32Array): RuinView {
  return { node, owner, type, rotation, progress, time, isCaptured: captured === 1 };
}

function readUnit(id: number, values: Int32Array): UnitView {
  const [owner, type, ware, action, facing, health, from, to, departs, arrives, ...path] = values;
  return {
    id,
    owner,
    type,
    ware,
    action: UNIT_ACTIONS[action],
    facing,
    health,
    from,
    to,
    departs,
    arrives,
    path,
  };
}

function applyLayer(layer: Record<number, number>, pairs: Int32Array): number[] {
  const indices: number[] = [];
  for (let at = 0; at < pairs.length; at += 2) {
    layer[pairs[at]] = pairs[at + 1];
    indices.push(pairs[at]);
  }
  return indices;
}

function applyRecords<View>(
  views: Map<number, View>,
  packed: Int32Array,
  read: (id: number, values: Int32Array) => View,
): Changes {
  const changes: Changes = { changed: [], removed: [] };
  for (let at = 0; at < packed.length; at += 2 + packed[at + 1]) {
    const id = packed[at];
    const values = packed.subarray(at + 2, at + 2 + packed[at + 1]);
    if (values.length === 0) views.delete(id);
    else views.set(id, read(id, values));
    changes[values.length === 0 ? 'removed' : 'changed'].push(id);
  }
  return changes;
}
