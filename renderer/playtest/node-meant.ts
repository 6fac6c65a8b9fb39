import type { Scene } from '../../engine/lab/view/scene';
import type { Content } from '../../engine/mod/content';
import { libraryOf } from '../viewport/models/library';
import { pointOf, shortestWay } from '../viewport/surface';
import type { CameraState } from '../viewport/viewport-types';

/** The corners of a model's box are mostly air. */
const SOLID = 0.8;

export const isTaken = (scene: Scene, node: number): boolean =>
  [...scene.flags.values(), ...scene.buildings.values()].some((thing) => thing.node === node) ||
  [...scene.roads.values()].some(({ path }) => path.includes(node));

/** The node that the pointer means: the ground under it, or the building that hides that ground. */
export function nodeMeant(scene: Scene, content: Content, { yaw, pitch }: CameraState, node: number): number {
  const { map } = scene;
  if (isTaken(scene, node)) return node;
  let nearest = { node, behind: -Infinity };
  for (const building of scene.buildings.values()) {
    if (content.buildings[building.type].size === 'wall') continue;
    const { min, max } = libraryOf(content).of('buildings', building.type).bounds;
    const { x, z } = shortestWay(map, pointOf(map, building.node), pointOf(map, node));
    const aside = x * Math.cos(yaw) - z * Math.sin(yaw);
    const behind = -x * Math.sin(yaw) - z * Math.cos(yaw);
    const radius = ((max.x - min.x) / 2) * SOLID;
    const hidden = (max.y * building.progress) / 100 / Math.tan(pitch);
    const isHit = Math.abs(aside) <= radius && behind >= 0 && behind <= Math.max(radius, hidden);
    if (isHit && behind > nearest.behind) nearest = { node: building.node, behind };
  }
  return nearest.node;
}
