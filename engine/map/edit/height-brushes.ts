import { clamp } from '../../util/numbers';
import { MAX_HEIGHT } from '../map-data';
import type { Brush, BrushCell } from './brush';
import type { Draft } from './draft';
import { neighboursOf } from './geometry';
import { createNoise } from './noise';
import { setHeight } from './slopes';

/** Flattening reaches its level at once where a cell's weight is at least this. */
const PLATEAU_WEIGHT = 0.25;

type LevelOf = (node: number) => number;
type Shape = (cell: BrushCell, flow: number, levelOf: LevelOf, draft: Draft) => number;

/** Heights are whole numbers. Keeping the fractions through a stroke lets faint dabs add up to soft slopes. */
function heightBrush(shape: Shape): Brush {
  const levels = new Map<number, number>();
  return (draft, cells, flow) => {
    const { heights } = draft.map;
    const levelOf: LevelOf = (node) => {
      const level = levels.get(node);
      return level !== undefined && Math.round(level) === heights[node] ? level : heights[node];
    };
    const wanted = cells.map((cell) => clamp(shape(cell, flow, levelOf, draft), 0, MAX_HEIGHT));
    // From the rim inwards, so that the middle has the last word where slopes pull on each other.
    for (let index = cells.length - 1; index >= 0; index--) {
      levels.set(cells[index].node, wanted[index]);
      setHeight(draft, cells[index].node, wanted[index]);
    }
  };
}

/** One dab lifts the middle by `rise`, or sinks it if that is negative. */
export function raiseBrush(rise: number): Brush {
  return heightBrush(({ node, weight }, flow, levelOf) => levelOf(node) + rise * weight * flow);
}

/** Makes hillocks and hollows that are about `grain` steps wide and, after one dab, about `rise` high. */
export function noiseBrush(rise: number, grain: number, random: () => number): Brush {
  const noise = createNoise(grain, random);
  return heightBrush(
    ({ node, weight }, flow, levelOf, { lattice }) =>
      levelOf(node) + rise * weight * flow * noise(lattice, node),
  );
}

export function smoothBrush(): Brush {
  return heightBrush(({ node, weight }, flow, levelOf, { lattice }) => {
    const around = [node, ...neighboursOf(lattice, node)];
    const mean = around.reduce((sum, other) => sum + levelOf(other), 0) / around.length;
    return levelOf(node) + (mean - levelOf(node)) * Math.min(1, 2 * weight * flow);
  });
}

export function flattenBrush(height: number): Brush {
  return heightBrush(
    ({ node, weight }, _flow, levelOf) =>
      levelOf(node) + (height - levelOf(node)) * Math.min(1, weight / PLATEAU_WEIGHT),
  );
}
