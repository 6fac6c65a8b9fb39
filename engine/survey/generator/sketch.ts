import { NONE } from '../../map/lattice';
import type { Entry } from '../../mod/content';
import type { Canvas, Field } from './canvas';
import type { Layout } from './layout';
import { levelWithAbove } from '../fields/numbers';
import type { MapPlan } from './plan';

/** What every stage of the generator works from. */
export interface Sketch {
  plan: MapPlan;
  landform: Entry<'landforms'>;
  canvas: Canvas;
  layout: Layout;
  /** Steps to the nearest start, and to the nearest way between starts, as far as they matter. */
  fromStart: Field;
  fromWay: Field;
  /** Fine noise that roughens round shapes. */
  grain: Field;
}

/** Around a start, this far is kept level and open. */
export const YARD = 4;

/**
 * The level above which nodes must lie to cover a percentage of the counted ones. A node brings
 * its six triangles, so it is the triangles' highest corners that are counted.
 */
export function coveringLevel({ lattice }: Canvas, field: Field, counted: number[], percent: number): number {
  const corner = (node: number, direction: number): number => {
    const next = lattice.neighbour(node, direction);
    return field[next === NONE ? node : next];
  };
  const tops = new Float32Array(counted.length);
  counted.forEach((node, at) => (tops[at] = Math.max(field[node], corner(node, 0), corner(node, 1))));
  // Half a rounding step up, so that a node and its images fall on the same side.
  return levelWithAbove(tops, percent) + 1e-4;
}
