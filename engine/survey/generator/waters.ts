import { NONE } from '../../map/lattice';
import { clamp } from '../../util/numbers';
import { flood, maskOf, nodesWhere } from '../fields/flood';
import { between, MIDDLE, type Spot, toward } from './arena';
import type { Field } from './canvas';
import { ease } from '../fields/numbers';
import { coveringLevel, type Sketch, YARD } from './sketch';

/** Outweighs all noise. */
const CERTAIN = 50;
const STRAIT_HALF_WIDTH = 2.2;
const FORD_HALF_WIDTH = 2.6;

export interface Waters {
  wet: Uint8Array;
  fords: Uint8Array;
  /** Steps from land to the nearest water, and from water to the nearest land. */
  inland: Int32Array;
  offshore: Int32Array;
}

export function pourWaters(sketch: Sketch): Waters {
  const { plan, landform, canvas, fromWay, grain } = sketch;
  const { lattice } = canvas;
  const depth = depths(sketch);
  const counted = nodesWhere(lattice, (node) => depth[node] < CERTAIN);
  // Where the sea around the land already takes up the share, there are still some lakes and bays.
  const left = 100 - ((100 - plan.water) * lattice.size) / counted.length;
  const share = Math.max(left, plan.water * (landform.rivers > 0 ? 0.8 : 0.3));
  const rivers = riverNodes(sketch, depth, coveringLevel(canvas, depth, counted, share));
  const withRivers = depth.map((value, node) => (rivers[node] ? CERTAIN : value));
  const level = Math.min(CERTAIN / 2, coveringLevel(canvas, withRivers, counted, share));
  const shoals = canvas.noise(16, 1);
  const isFord = (node: number): boolean =>
    fromWay[node] < FORD_HALF_WIDTH + grain[node] * 0.5 || shoals(node) > 0.72;
  const fords = maskOf(lattice, (node) => rivers[node] === 1 && depth[node] <= level && isFord(node));
  const wet = maskOf(lattice, (node) => withRivers[node] > level);
  const stepsFrom = (value: number): Int32Array =>
    flood(
      lattice,
      nodesWhere(lattice, (node) => wet[node] === value),
    ).steps.map((steps) => (steps === NONE ? lattice.width : steps));
  return { wet, fords, inland: stepsFrom(1), offshore: stepsFrom(0) };
}

/** The higher, the sooner a node is under water. */
function depths(sketch: Sketch): Field {
  const { landform, canvas, layout, fromStart, fromWay, grain } = sketch;
  const { arena } = canvas;
  const { scale } = layout;
  const half = Math.min(arena.halfWidth, arena.halfHeight);
  const span = landform.span * clamp(Math.sqrt(half / 55), 0.6, 2.5);
  const coasts = canvas.noise(span, 4);
  const fromLake = canvas.distances(layout.lakes, 10);
  const fromMountain = canvas.distances(layout.mountains, 16);
  const { isRinged } = layout;
  const [bays, drift, sway] = [
    canvas.noise(span * 0.7, 3),
    canvas.noise(span * 1.6, 2),
    canvas.noise(span * 1.6, 2),
  ];
  return canvas.field((node) => {
    if (fromStart[node] < YARD + 1.5) return -CERTAIN;
    const spot = canvas.spotOf(node);
    const isWild = ease(6, 20 * scale, Math.min(fromStart[node], fromMountain[node] + 9 * scale));
    const shore = arena.roundInset(spot) - half * 0.2 * isWild * ease(-0.7, 1.1, bays(node));
    if (isRinged && Math.min(shore, arena.inset(spot) - 1) < 1.5) return CERTAIN;
    const bend = Math.min(span, layout.spacing) * 0.2 * isWild;
    const strait = landform.straits
      ? fromStrait(sketch, spot, bend * drift(node), bend * sway(node))
      : Infinity;
    if (strait < STRAIT_HALF_WIDTH) return CERTAIN;
    const rough = 1 + 0.3 * grain[node];
    const sea = landform.rim * 1.1 * ease(half * 0.35, 0, shore) + (isRinged ? 0.8 * ease(6, 1, shore) : 0);
    const straits = 1.3 * ease(layout.spacing * 0.2, 0, strait);
    const lake = 3.4 * ease(6.5 * scale, 1, fromLake[node] * rough);
    const home = 1.9 * ease(19 * scale, 4, fromStart[node]) + 1.3 * ease(13 * scale, 3, fromMountain[node]);
    const way = landform.straits ? 0 : 1.3 * ease(9, 0, fromWay[node] * rough);
    return coasts(node) + sea + straits + lake - Math.max(home, way);
  });
}

/** The steps to the line halfway between the two nearest starts, from a spot that is pushed out and around. */
function fromStrait({ canvas, layout }: Sketch, from: Spot, out: number, around: number): number {
  const angle = Math.atan2(from.south, from.east);
  const push = ease(0, 20, between(from, MIDDLE));
  // A mirror's axis cannot bend.
  const spot = toward(
    toward(from, angle, out * push),
    angle + Math.PI / 2,
    canvas.arena.mirrored ? 0 : around * push,
  );
  let [nearest, second] = [Infinity, Infinity];
  for (const start of layout.starts) {
    const steps = between(spot, start);
    second = Math.min(second, Math.max(nearest, steps));
    nearest = Math.min(nearest, steps);
  }
  return (second - nearest) / 2;
}

/** Rivers follow the line where a noise is 0. They rise on high ground and widen toward the sea. */
function riverNodes(sketch: Sketch, depth: Field, seaLevel: number): Uint8Array {
  const { plan, landform, canvas, layout, fromStart, grain } = sketch;
  const { lattice } = canvas;
  const width = landform.rivers * Math.min(1, plan.water / 10) * layout.scale;
  if (width === 0) return new Uint8Array(lattice.size);
  const [valleys, bends] = [canvas.noise(62, 1), canvas.noise(15, 1)];
  // Lifted around the starts, so that rivers bend around them.
  const course = canvas.field(
    (node) => valleys(node) + 0.16 * bends(node) + 1.5 * ease(24 * layout.scale, 2, fromStart[node]) - 0.1,
  );
  const lowness = canvas.blur(
    depth.map((value) => clamp(value - seaLevel, -4, 0)),
    4,
  );
  return maskOf(lattice, (node) => {
    let squares = 0;
    for (const next of lattice.neighbours.subarray(node * 6, node * 6 + 6))
      if (next !== NONE) squares += (course[next] - course[node]) ** 2;
    const steps = Math.abs(course[node]) / Math.max(0.02, Math.sqrt(squares / 3));
    const half = (width / 2) * (0.35 + 0.5 * ease(-2.5, 0, lowness[node]) + 0.12 * grain[node]);
    return fromStart[node] > YARD + 2 && steps < Math.max(0.62, half);
  });
}
