import type { BuildingView } from '../../../engine/lab/view/scene-types';
import { NONE } from '../../../engine/map/lattice';
import { TICKS_PER_SECOND } from '../../../engine/sim/time';
import { type Rgb, rgbOf } from '../color';
import type { Painter } from '../drawing/painter';
import { symbolCell } from '../drawing/sprite-atlas';
import { type Point, pointOf, type Relief, shortestWay } from '../surface';
import type { World } from '../world';

const FLIGHT_SECONDS = 0.6;
const TAIL = 5;
const TAIL_GAP = 0.04;
const CHEST_HEIGHT = 0.3;
/** How high it arcs, for each step that it flies. */
const LOFT = 0.1;

const SHOT_COLOR = rgbOf('#ffd98a');

export function paintShot(
  painter: Painter,
  { map, library }: World,
  tower: BuildingView,
  tick: number,
): void {
  if (tower.shotNode === NONE) return;
  const top = pointOf(map, tower.node);
  top.y += library.of('buildings', tower.type).bounds.max.y * 0.8;
  paintMissile(painter, map, top, tower.shotNode, tick - tower.shotAt, SHOT_COLOR);
}

/** A shot or spell that left `from` for whoever is on a node, some ticks ago. */
export function paintMissile(
  painter: Painter,
  relief: Relief,
  from: Point,
  node: number,
  ticksAgo: number,
  color: Rgb,
): void {
  const target = pointOf(relief, node);
  const way = shortestWay(relief, from, target);
  const rise = target.y + CHEST_HEIGHT - from.y;
  for (let part = 0; part < TAIL; part++) {
    const share = ticksAgo / TICKS_PER_SECOND / FLIGHT_SECONDS - part * TAIL_GAP;
    if (share < 0 || share > 1) continue;
    painter.sprite({
      x: from.x + way.x * share,
      y: from.y + rise * share + Math.sin(share * Math.PI) * Math.hypot(way.x, way.z) * LOFT,
      z: from.z + way.z * share,
      cell: symbolCell('spark'),
      color,
      size: 0.32 * (1 - part / TAIL),
    });
  }
}
