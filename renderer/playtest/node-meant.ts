import type { Scene } from '../../engine/lab/view/scene';
import type { Content } from '../../engine/mod/content';
import { libraryOf } from '../viewport/models/library';
import { pointOf, shortestWay } from '../viewport/surface';
import type { CameraState } from '../viewport/viewport-types';

/** The corners of a model's box are mostly air. */
const SOLID = 0.8;
/** What stands on the ground can be picked unless a building clearly hides it. */
const CORE = 0.6;

export const isTaken = (scene: Scene, node: number): boolean =>
  [...scene.flags.values(), ...scene.buildings.values()].some((thing) => thing.node === node) ||
  [...scene.roads.values()].some(({ path }) => path.includes(node));

/** The node that the pointer means: the ground under it, or the building that hides that ground. */
export function nodeMeant(scene: Scene, content: Content, { yaw, pitch }: CameraState, node: number): number {
  const { map } = scene;
  const [solid, least] = isTaken(scene, node) ? [CORE, CORE] : [SOLID, 0];
  let nearest = { node, behind: -Infinity };
  for (const building of scene.buildings.values()) {
    if (content.buildings[building.type].size === 'wall') continue;
    const { min, max } = libraryOf(content).of('buildings', building.type).bounds;
    const { x, z } = shortestWay(map, pointOf(map, building.node), pointOf(map, node));
    const aside = x * Math.cos(yaw) - z * Math.sin(yaw);
    const behind = -x * Math.sin(yaw) - z * Math.cos(yaw);
    const radius = ((max.x - min.x) / 2) * solid;
    const hidden = (max.y * building.progress) / 100 / Math.tan(pitch);
    const isHit =
      Math.abs(aside) <= radius && behind >= least && behind <= Math.max(radius, hidden * (solid / SOLID));
    if (isHit && behind > nearest.behind) nearest = { node: building.node, behind };
  }
  return nearest.node;
}
