import type { Lattice } from '../lattice';
import type { Draft } from './draft';
import { airDistance } from './geometry';

export const MAX_BRUSH_RADIUS = 15;

// Takes in the nodes that lie just outside the exact circle, which would leave its rim ragged.
const RIM = 0.3;

export interface BrushCell {
  node: number;
  /** 1 in the middle, fading towards 0 at the rim. */
  weight: number;
}

/**
 * Makes one dab. `flow` is how much of a full dab it is, for brushes whose effect adds up.
 * A brush may remember things, and serves one stroke only.
 */
export type Brush = (draft: Draft, cells: BrushCell[], flow: number) => void;

/**
 * The nodes under a round brush, the centre first. Radius 0 is one node.
 * `falloff` is the share of the radius over which the weight fades: 0 makes a hard edge.
 */
export function footprint(lattice: Lattice, centre: number, radius: number, falloff = 1): BrushCell[] {
  // A circle reaches further, counted in steps, between the six directions than along them.
  const steps = Math.floor(((radius + RIM) * 2) / Math.sqrt(3));
  return lattice.disc(centre, steps).flatMap((node) => {
    const distance = airDistance(lattice, centre, node);
    if (distance > radius + RIM) return [];
    const faded = distance / (radius + 1.5) - (1 - falloff);
    return { node, weight: faded <= 0 ? 1 : Math.cos(((faded / falloff) * Math.PI) / 2) ** 2 };
  });
}

/** The nodes under a brush and under its images. */
export function mirroredNodes({ symmetry }: Draft, cells: BrushCell[]): number[] {
  return cells.flatMap(({ node }) => symmetry.nodeImages(node));
}
