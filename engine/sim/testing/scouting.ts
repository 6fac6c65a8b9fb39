import { downTriangle, rightTriangle } from '../../map/lattice';
import type { MapData } from '../../map/map-data';
import type { Content } from '../../mod/content';
import type { Rover } from '../state';
import { contentWith, shippedContent } from './test-content';
import type { TinyWorld } from './tiny-world';

export const objectIndex = (id: string): number =>
  shippedContent.objects.findIndex((entry) => entry.id === id);

/** Every node that the test takes gets the terrain. */
export function paint(map: MapData, id: string, takes: (x: number, y: number) => boolean): void {
  const terrain = shippedContent.terrains.findIndex((entry) => entry.id === id);
  for (let node = 0; node < map.heights.length; node++) {
    if (!takes(node % map.width, Math.floor(node / map.width))) continue;
    map.terrains[rightTriangle(node)] = map.terrains[downTriangle(node)] = terrain;
  }
}

export function trainScout(world: TinyWorld, player = 0): Rover {
  world.command({ type: 'trainScout', node: world.headquarters(player).node }, player);
  return world.game.state.players[player].rovers.at(-1) as Rover;
}

/** Huts in it always give the one find. */
export function contentFinding(find: string): Content {
  const rows = ['WARES', 'SOLDIER', 'MAP', 'AMBUSH', 'OUTPOST'].map(
    (name) => `${name}_CHANCE,${Number(name === find)}`,
  );
  return contentWith({ 'rules/huts.csv': ['name,value', ...rows].join('\n') });
}
