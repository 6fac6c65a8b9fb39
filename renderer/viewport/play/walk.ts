import { PATH_END, type UnitView } from '../../../engine/lab/view/scene-types';
import { NONE } from '../../../engine/map/lattice';
import { clamp } from '../../../engine/util/numbers';
import { type Point, pointOf, type Relief, shortestWay } from '../surface';

export interface Stance extends Point {
  /** The nearest node. */
  node: number;
  /** Radians from facing south towards facing east. */
  heading: number;
  walking: boolean;
  /** Steps from the path's first node. */
  covered: number;
}

/** Where a unit is at a tick, which need not be whole. Crossing a seam, it is just off the map. */
export function stanceOf(relief: Relief, unit: UnitView, tick: number): Stance {
  const { path, from, to, departs, arrives } = unit;
  const done = tick >= arrives ? 1 : Math.max(0, (tick - departs) / (arrives - departs));
  const covered = ((from + (to - from) * done) / PATH_END) * (path.length - 1);
  const backwards = to < from;
  // On a node, it keeps the heading of the step that brought it there.
  const step = clamp(backwards ? Math.floor(covered) : Math.ceil(covered) - 1, 0, path.length - 2);
  const [behind, ahead] = [path[step], path[step + 1] ?? path[step]];
  const [start, end] = [pointOf(relief, behind), pointOf(relief, ahead)];
  const way = shortestWay(relief, start, end);
  const share = covered - step;
  const point = {
    x: start.x + way.x * share,
    y: start.y + (end.y - start.y) * share,
    z: start.z + way.z * share,
  };

  const walking = from !== to && tick >= departs && tick < arrives && path.length > 1;
  let heading = Math.atan2(way.x, way.z) + (backwards ? Math.PI : 0);
  if (!walking && unit.facing !== NONE) {
    const look = shortestWay(relief, point, pointOf(relief, unit.facing));
    if (Math.hypot(look.x, look.z) > 1e-6) heading = Math.atan2(look.x, look.z);
  }
  return {
    x: point.x,
    y: point.y,
    z: point.z,
    node: share < 0.5 ? behind : ahead,
    heading,
    walking,
    covered,
  };
}
