import { clamp } from '../../util/numbers';
import { NONE } from '../lattice';
import { type Brush, footprint } from './brush';
import type { Draft } from './draft';
import { airDistance, cornersOf, lineBetween, offsetBetween, surroundings } from './geometry';
import { createNoise } from './noise';
import { setHeight } from './slopes';
import { paintNodes, paintTriangles } from './terrain-brush';

/** How many steps a river's valley reaches past its water. */
const VALLEY_WIDTH = 4;
const BANK_RISE = 1.5;
const RIDGE_GRAIN = 1.8;
/** The share of a ridge's height by which its peaks and saddles differ. */
const RIDGE_UNREST = 0.4;
/** A ridge is rock where it reaches this share of its height. */
const ROCK_LINE = 0.4;
const CAP_LINE = 1;

/** An even slope between the heights of two nodes, with soft sides. */
export function layRamp(draft: Draft, from: number, to: number, radius: number): void {
  const { lattice } = draft;
  if (from === to) return;
  const whole = offsetBetween(lattice, from, to);
  const [foot, top] = [from, to].map((node) => draft.before('heights', node));
  const weights = new Map<number, number>();
  for (const centre of [from, ...lineBetween(lattice, from, to)]) {
    for (const { node, weight } of footprint(lattice, centre, radius, 0.6)) {
      weights.set(node, Math.max(weight, weights.get(node) ?? 0));
    }
  }
  for (const [node, weight] of [...weights].sort((one, other) => one[1] - other[1])) {
    const { east, south } = offsetBetween(lattice, from, node);
    const along = (east * whole.east + south * whole.south) / (whole.east ** 2 + whole.south ** 2);
    const level = foot + (top - foot) * clamp(along, 0, 1);
    setHeight(draft, node, level * weight + draft.before('heights', node) * (1 - weight));
  }
}

export interface River {
  water: number;
  /** The terrain along both sides, or NONE. */
  bank: number;
}

/** Draw it from the source: the bed never climbs, and cuts a valley through what is in the way. */
export function riverBrush({ water, bank }: River): Brush {
  let bed = Infinity;
  return (draft, cells) => {
    const { map, lattice, palette } = draft;
    const isWet = (triangle: number): boolean => palette.terrains[map.terrains[triangle]].class === 'water';
    const centre = cells[0].node;
    // Water that was there before keeps its level, so that a river can leave a lake or reach the sea.
    const wasWet = palette.terrains[draft.before('terrains', centre * 2)].class === 'water';
    bed = Math.min(bed, draft.before('heights', centre) - (wasWet ? 0 : 1));
    const nodes = cells.map(({ node }) => node);
    if (bank !== NONE) {
      const shore = surroundings(lattice, nodes, 1).flatMap((node) => lattice.trianglesAround(node));
      paintTriangles(draft, new Set(shore.filter((triangle) => !isWet(triangle))), () => bank);
    }
    paintNodes(draft, nodes, water);
    const radius = Math.max(...nodes.map((node) => airDistance(lattice, centre, node)));
    for (const { node } of footprint(lattice, centre, radius + VALLEY_WIDTH)) {
      const ashore = Math.max(0, airDistance(lattice, centre, node) - radius - 1);
      const height = bed + ashore * BANK_RISE;
      if (height < map.heights[node]) setHeight(draft, node, height);
    }
  };
}

export interface Ridge {
  rock: number;
  /** The terrain of the highest peaks, or NONE. */
  cap: number;
  rise: number;
  random: () => number;
}

/** Piles up a chain of peaks. Going over a place again in the same stroke adds nothing. */
export function ridgeBrush({ rock, cap, rise, random }: Ridge): Brush {
  const noise = createNoise(RIDGE_GRAIN, random);
  const reached = new Map<number, number>();
  return (draft, cells) => {
    const { map, lattice, symmetry } = draft;
    const rocky: number[] = [];
    for (const { node, weight } of cells) {
      const first = Math.min(...symmetry.nodeImages(node));
      const share = weight * (1 + RIDGE_UNREST * noise(lattice, first));
      if (share <= (reached.get(first) ?? 0)) continue;
      reached.set(first, share);
      const height = draft.before('heights', node) + rise * share;
      if (height > map.heights[node]) setHeight(draft, node, height);
      if (share >= ROCK_LINE) rocky.push(node);
    }
    const isPeak = (node: number): boolean =>
      (reached.get(Math.min(...symmetry.nodeImages(node))) ?? 0) >= CAP_LINE;
    paintTriangles(draft, new Set(rocky.flatMap((node) => lattice.trianglesAround(node))), (triangle) =>
      cap !== NONE && cornersOf(lattice, triangle).some(isPeak) ? cap : rock,
    );
  };
}
