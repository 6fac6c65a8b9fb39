import { NONE } from '../../map/lattice';
import { MAX_HEIGHT, MAX_STEP } from '../../map/map-data';
import { clamp } from '../../util/numbers';
import { flood, maskOf, nodesWhere } from '../fields/flood';
import type { Field } from './canvas';
import { ease } from '../fields/numbers';
import { coveringLevel, type Sketch, YARD } from './sketch';
import type { Waters } from './waters';

const WATER_LEVEL = 5;
const HIGHEST_RISE = 34;

export interface Relief {
  rocky: Uint8Array;
  /** Steps to the nearest mountain, rounded off. */
  fromMountain: Field;
  /** How far a mountain stands above the land around it. */
  rise: Field;
  heights: Uint8Array;
}

export function raiseRelief(sketch: Sketch, waters: Waters): Relief {
  const { landform, canvas, layout, fromStart, grain } = sketch;
  const { lattice } = canvas;
  const rocky = mountainNodes(sketch, waters);
  const stepsFrom = (value: number): Field => {
    const { steps } = flood(
      lattice,
      nodesWhere(lattice, (node) => rocky[node] === value),
    );
    return canvas.blur(
      canvas.field((node) => (steps[node] === NONE ? 99 : steps[node])),
      1,
    );
  };
  const [fromMountain, fromPlain] = [stepsFrom(1), stepsFrom(0)];
  const crests = canvas.noise(11, 2);
  const rise = canvas.field((node) => {
    if (fromPlain[node] === 0) return 0;
    const steep = fromPlain[node] * (3.9 - 1.5 * Math.abs(crests(node))) + grain[node] * 0.8;
    return Math.max(0, steep) / Math.sqrt(1 + (steep / HIGHEST_RISE) ** 2);
  });
  const hills = canvas.noise(34, 2);
  const plain = canvas.blur(
    canvas.field((node) => {
      const shore = Math.max(0, waters.inland[node] - 1);
      if (shore === 0) return 0;
      const rolling = landform.hills * ease(-0.7, 1.3, hills(node)) * ease(0, landform.hills * 1.4, shore);
      return 3.5 * ease(-1, 9, shore) + rolling + 3 * ease(7, 0, fromMountain[node]) * ease(0, 3, shore);
    }),
    2,
  );
  levelYards(sketch, plain);
  const heights = new Uint8Array(lattice.size);
  for (let node = 0; node < lattice.size; node++) {
    const peak = rise[node] * ease(YARD - 1, YARD + 2 * layout.scale, fromStart[node]);
    const above = waters.inland[node] <= 1 ? 0 : plain[node] + peak;
    heights[node] = clamp(Math.round(WATER_LEVEL + above + 0.003), 0, MAX_HEIGHT);
  }
  wearDownCliffs(sketch, heights);
  return { rocky, fromMountain, rise, heights };
}

/** Ranges run along the creases of a noise, away from water, and leave passes on the ways between starts. */
function mountainNodes(
  { plan, canvas, layout, fromStart, fromWay, grain }: Sketch,
  { inland }: Waters,
): Uint8Array {
  const { scale } = layout;
  const span = clamp(Math.sqrt(canvas.lattice.size) * 0.4, 44, 110);
  const [ranges, massifs] = [canvas.noise(span, 2), canvas.noise(span * 0.9, 2)];
  const fromOwn = canvas.distances(layout.mountains, 12);
  const lift = canvas.field((node) => {
    if (inland[node] < 3 || fromStart[node] < YARD + 2.5) return -99;
    const own = 3.6 * ease(9 * scale, 1, fromOwn[node] * (1 + 0.25 * grain[node]));
    const open = Math.max(
      2.2 * ease(17 * scale, 6 * scale, fromStart[node]),
      0.9 * ease(6, 0, fromWay[node]),
    );
    const wild = 0.55 * massifs(node) - 1.1 * Math.abs(ranges(node)) + 0.08 * grain[node];
    return wild + ease(1, 9, inland[node]) + own - open;
  });
  const land = nodesWhere(canvas.lattice, (node) => inland[node] > 1);
  const level = Math.max(-50, coveringLevel(canvas, lift, land, plan.mountain));
  return maskOf(canvas.lattice, (node) => lift[node] > level);
}

function levelYards({ canvas, layout, fromStart }: Sketch, plain: Field): void {
  const starts = layout.starts.map((spot) => canvas.nodeAt(spot));
  const levels = starts.map((node) => Math.round(plain[node]));
  const reach = YARD + 8 * layout.scale;
  const { sources } = flood(canvas.lattice, starts);
  for (let node = 0; node < plain.length; node++) {
    if (fromStart[node] >= reach) continue;
    plain[node] +=
      (levels[starts.indexOf(sources[node])] - plain[node]) * ease(reach, YARD - 1, fromStart[node]);
  }
}

function wearDownCliffs({ canvas }: Sketch, heights: Uint8Array): void {
  const { neighbours } = canvas.lattice;
  const due = [...heights.keys()];
  for (let node = due.pop(); node !== undefined; node = due.pop()) {
    for (let side = node * 6; side < node * 6 + 6; side++) {
      const next = neighbours[side];
      if (next === NONE || heights[next] <= heights[node] + MAX_STEP) continue;
      heights[next] = heights[node] + MAX_STEP;
      due.push(next);
    }
  }
}
