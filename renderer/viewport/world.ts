import type { Scene } from '../../engine/lab/view/scene';
import { Sight } from '../../engine/lab/view/scene-types';
import { type Lattice, latticeOf } from '../../engine/map/lattice';
import type { MapData } from '../../engine/map/map-data';
import type { Content } from '../../engine/mod/content';
import { Chunks } from './chunks';
import { type Rgb, WHITE } from './color';
import { libraryOf, type ModelLibrary } from './models/library';
import { playerRgb } from './player-colors';
import { RoadLinks } from './terrain/ground-marks';
import { type Look, lookOf } from './terrain/looks';

const REMEMBERED_LIGHT = 0.62;

/** What the view shows, with what every layer derives from it. */
export interface World {
  map: MapData;
  content: Content;
  /** Only while a game is shown. */
  scene?: Scene;
  lattice: Lattice;
  chunks: Chunks;
  library: ModelLibrary;
  looks: Look[];
  roads: RoadLinks;
}

export function createWorld(map: MapData, content: Content, scene?: Scene): World {
  const lattice = latticeOf(map);
  const roads = new RoadLinks(lattice);
  if (scene) roads.update([...scene.roads.keys()], scene.roads);
  const looks = content.terrains.map(lookOf);
  return { map, content, scene, lattice, chunks: new Chunks(map), library: libraryOf(content), looks, roads };
}

export function ownerRgb({ scene }: World, owner: number): Rgb {
  return playerRgb(scene?.startOf(owner) ?? owner);
}

export function sightAt({ scene }: World, node: number): number {
  return scene ? scene.sight[node] : Sight.visible;
}

/** Darkens a colour where the node is only remembered. */
export function dimmed(world: World, node: number, color = WHITE): Rgb {
  if (sightAt(world, node) === Sight.visible) return color;
  return [color[0] * REMEMBERED_LIGHT, color[1] * REMEMBERED_LIGHT, color[2] * REMEMBERED_LIGHT];
}
