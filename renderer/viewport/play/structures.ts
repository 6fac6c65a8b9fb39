import { Vector3 } from 'three';
import { type BuildingView, type FlagView, Sight } from '../../../engine/lab/view/scene-types';
import type { Rgb } from '../color';
import type { Figure } from '../drawing/figure';
import type { Painter } from '../drawing/painter';
import { bannerMesh, flagMesh, scaffoldMesh } from '../models/props';
import { scatter } from '../scatter';
import { heightAt, pointOf } from '../surface';
import type { Ghost } from '../viewport-types';
import { dimmed, ownerRgb, sightAt, type World } from '../world';
import { paintHealth } from './health-bar';
import { WARE_SCALE } from './units';
import { armsOf, halfOf, isPlainWall } from './walls';

const SIXTH = Math.PI / 3;
/** Turns a model's front to the south-east, where its flag is. */
const TO_FLAG = SIXTH / 2;
const UP = new Vector3(0, 1, 0);
const PILE_RADIUS = 0.28;
const PILE_SIZE = 3;
/** Sixths of a turn from south: the gaps between the roads that can leave a flag, front ones first. */
const PILES = [5, 1, 0, 2, 4, 3];
const MAX_FOOTING = 1;
const GHOST_TINT: Rgb = [1.15, 1.5, 1.9];

export function paintFlag(painter: Painter, world: World, { node, owner, wares }: FlagView): void {
  const { map, library } = world;
  const foot = pointOf(map, node);
  if (sightAt(world, node) === Sight.unexplored || !painter.sees(foot, 1)) return;
  painter.figure({
    x: foot.x,
    y: foot.y,
    z: foot.z,
    mesh: flagMesh(),
    turn: 0,
    owner: ownerRgb(world, owner),
    tint: dimmed(world, node),
  });
  if (sightAt(world, node) !== Sight.visible || !painter.isNear) return;
  pilesOf(wares).forEach(({ good, count }, pile) => {
    const angle = PILES[pile % PILES.length] * SIXTH;
    const radius = PILE_RADIUS * (1 + 0.7 * Math.floor(pile / PILES.length));
    const spot = { x: foot.x + Math.sin(angle) * radius, z: foot.z + Math.cos(angle) * radius };
    const mesh = library.ofGood(good);
    for (let level = 0; level < count; level++) {
      const y = heightAt(map, spot) + level * mesh.bounds.max.y * WARE_SCALE;
      const turn = TO_FLAG + Math.PI / 2 + (scatter(node, pile * PILE_SIZE + level) - 0.5) * 0.6;
      painter.figure({ ...spot, y, mesh, turn, scale: WARE_SCALE, shadowless: level > 0 });
    }
  });
}

/** Like lies on like. */
function pilesOf(wares: number[]): { good: number; count: number }[] {
  const piles: { good: number; count: number }[] = [];
  for (const good of wares) {
    const pile = piles.find((other) => other.good === good && other.count < PILE_SIZE);
    if (pile) pile.count++;
    else piles.push({ good, count: 1 });
  }
  return piles;
}

export function turnOf({ content }: World, { type, rotation }: Ghost): number {
  return (content.buildings[type].size === 'wall' ? 0 : TO_FLAG) + rotation * SIXTH;
}

export function paintGhost(painter: Painter, world: World, ghost: Ghost): void {
  painter.figure({
    ...pointOf(world.map, ghost.node),
    mesh: world.library.of('buildings', ghost.type),
    turn: turnOf(world, ghost),
    owner: ownerRgb(world, ghost.owner),
    tint: GHOST_TINT,
    landmark: true,
    shadowless: true,
  });
}

export function paintBuilding(
  painter: Painter,
  world: World,
  building: BuildingView,
  seconds: number,
  walls: ReadonlySet<number>,
): void {
  const { map, library, content } = world;
  const { node, type, progress } = building;
  const foot = pointOf(map, node);
  const mesh = library.of('buildings', type);
  const { min, max } = mesh.bounds;
  if (sightAt(world, node) === Sight.unexplored || !painter.sees(foot, min.distanceTo(max) + 1)) return;

  const isWall = content.buildings[type].size === 'wall';
  const turn = turnOf(world, building);
  const placed = (x: number, y: number, z: number): Vector3 =>
    new Vector3(x, y, z).applyAxisAngle(UP, turn).add(foot);
  const corners = [min.x, max.x].flatMap((x) => [min.z, max.z].map((z) => placed(x, 0, z)));
  const footing = Math.min(
    MAX_FOOTING,
    Math.max(0, ...corners.map((corner) => foot.y - heightAt(map, corner))),
  );
  const shared = { turn, footing, owner: ownerRgb(world, building.owner), tint: dimmed(world, node) };
  const body: Figure = { ...foot, ...shared, mesh, landmark: true };

  if (progress < 100) {
    const builtTo = Math.max(0.04, (max.y * progress) / 100);
    const middle = placed((min.x + max.x) / 2, 0, (min.z + max.z) / 2);
    const scale = (max.x - min.x + max.z - min.z) * 0.47;
    const stretch = Math.min(builtTo + 0.22, max.y * 0.8) / scale;
    painter.figure({ ...body, builtTo, shadowless: progress < 10 });
    painter.figure({
      ...middle,
      ...shared,
      mesh: scaffoldMesh(),
      scale,
      stretch,
      landmark: true,
      shadowless: true,
    });
    return;
  }
  const working = building.working && sightAt(world, node) === Sight.visible;
  const clock = working ? seconds + scatter(building.id, 0) * 10 : undefined;
  const arms = isPlainWall(content.buildings[type]) ? armsOf(world.lattice, building, walls) : [];
  for (const arm of arms) painter.figure({ ...body, clock, mesh: halfOf(mesh), turn: arm * SIXTH });
  if (arms.length === 0) painter.figure({ ...body, clock });
  paintHealth(painter, placed(0, max.y, 0), building.health, 0.9);
  if (isWall && !mesh.banner) return;
  const pole = placed(...(mesh.banner ?? [max.x * 0.8, 0, max.z]));
  if (!mesh.banner) pole.y = heightAt(map, pole);
  painter.figure({ ...pole, ...shared, mesh: bannerMesh(), turn: 0, footing: 0, shadowless: true });
}
