import { Footing } from '../../map/build-space';
import { NONE } from '../../map/lattice';
import type { MapData } from '../../map/map-data';
import { clamp } from '../../util/numbers';
import { toward } from './arena';
import type { Land } from './ground-cover';
import { along, ease } from '../fields/numbers';
import { YARD } from './sketch';

/** Chances per node. */
const TREE_IN_FOREST = 0.66;
const LONE_TREE = 0.008;
const ROCK_IN_FIELD = 0.55;
const DECORATION = 0.035;
const GAME_IN_FOREST = 0.02;
const FOWL = 0.006;
const FIND = 0.0018;

export function placeObjects(map: MapData, land: Land, forests: Uint8Array, footings: Uint8Array): void {
  const { plan, canvas, layout, grain, inland, fromStart, fromMountain, fromWay } = land;
  const { objects } = land.climate;
  const [stands, stony] = [canvas.noise(18, 1), canvas.noise(13, 1)];
  const [luck, kind, extra] = [canvas.dice(), canvas.dice(), canvas.dice()];
  const fromQuarry = canvas.distances(layout.quarries, 6);
  const thickness = canvas.blur(Float32Array.from(forests), 2);
  const treeAt = (node: number): number => {
    const isUpland = fromMountain[node] + 5 * kind(node) + 3 * stands(node) < 7;
    const mix = 0.5 + 0.5 * stands(node) + 0.45 * (kind(node) - 0.5);
    return along(isUpland ? objects.uplandTrees : objects.lowlandTrees, mix);
  };
  const objectAt = (node: number): number => {
    const decoration = (kinds: number[], share: number): number =>
      extra(node) < share ? along(kinds, kind(node)) : NONE;
    if (footings[node] === Footing.blocked || land.wet[node] || fromStart[node] < YARD) return NONE;
    if (footings[node] === Footing.mine)
      return land.rise[node] < 5 && luck(node) < plan.forest / 300
        ? along(objects.uplandTrees, kind(node))
        : NONE;
    if (footings[node] !== Footing.building)
      return inland[node] === 1 ? decoration(objects.shore, 0.12) : NONE;
    const own = 1 - fromQuarry[node] / (3.4 + 0.5 * grain[node]);
    const isOpenLand = fromStart[node] > 14 && fromWay[node] > 2;
    const wild = isOpenLand ? (stony(node) + 0.16 * ease(6, 1, fromMountain[node]) - 0.76) * 5 : 0;
    const rockiness = Math.max(own, wild);
    if (rockiness > 0)
      return luck(node) < ROCK_IN_FIELD
        ? along(objects.rocks, 0.25 + rockiness * 0.7 + kind(node) * 0.4)
        : NONE;
    const lone = fromStart[node] > 8 ? (LONE_TREE * plan.forest) / 25 : 0;
    if (luck(node) < Math.max(lone, TREE_IN_FOREST * thickness[node] * (forests[node] ? 1.05 : 0.4)))
      return treeAt(node);
    if (fromStart[node] > 20 && extra(node) > 1 - FIND && objects.finds.length > 0)
      return along(objects.finds, kind(node));
    return forests[node]
      ? decoration(objects.undergrowth, 3 * DECORATION)
      : decoration(objects.plain, DECORATION);
  };
  const roaming = canvas.dice();
  for (let node = 0; node < map.objects.length; node++) {
    map.objects[node] = objectAt(node);
    if (forests[node] && footings[node] === Footing.building && roaming(node) < GAME_IN_FOREST)
      map.animals.push({ node, object: along(objects.game, kind(node)) });
    else if (land.offshore[node] === 2 && roaming(node) < FOWL && objects.waterfowl.length > 0)
      map.animals.push({ node, object: along(objects.waterfowl, kind(node)) });
  }
}

/** Each mountain node goes to the ore whose noise is highest there. A start's own mountain has a lode of each. */
export function layDeposits(map: MapData, land: Land, footings: Uint8Array): void {
  const { canvas, layout, grain, offshore } = land;
  const { ores, fish } = land.climate;
  const most = Math.max(...ores.map(({ weight }) => weight));
  const veins = ores.map((ore, at) => {
    const lodes = layout.homeMountains.flatMap((spot) =>
      canvas.arena.images(toward(spot, (2 * Math.PI * at) / ores.length, 2.8 * layout.scale)),
    );
    return { ...ore, noise: canvas.noise(15, 1), fromLode: canvas.distances(lodes, 5) };
  });
  for (let node = 0; node < map.resources.length; node++) {
    if (footings[node] === Footing.mine) {
      let best = 0.2;
      for (const { resource, weight, maxAmount, noise, fromLode } of veins) {
        const richness = noise(node) * 0.5 + (0.55 * weight) / most + 2 * ease(4, 0, fromLode[node]);
        if (richness <= best) continue;
        best = richness;
        map.resources[node] = resource;
        map.amounts[node] = Math.ceil(maxAmount * clamp(0.3 + richness * 0.6, 0, 1));
      }
    } else if (land.wet[node] && !land.fords[node] && offshore[node] <= 2) {
      map.resources[node] = fish.resource;
      map.amounts[node] = Math.ceil(fish.maxAmount * clamp(0.45 + 0.2 * grain[node], 0.1, 1));
    }
  }
}
