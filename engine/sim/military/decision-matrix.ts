import { NONE } from '../../map/lattice';
import { type Dice, roll } from '../random';

const DIE_SIDES = 1 << 24;

/** Each column's highest weight among the rows that apply. */
export function mergeRows(rows: readonly (readonly number[])[]): number[] {
  return rows.length === 0 ? [] : rows[0].map((_, column) => Math.max(...rows.map((row) => row[column])));
}

/** From 0 up to 1. */
export const throwDie = (dice: Dice): number => roll(dice, DIE_SIDES) / DIE_SIDES;

/**
 * A column, with odds in proportion to its weight, or NONE if all are zero. These are the odds of picking random
 * columns and throwing against their normalised weights until one succeeds, but it takes a single throw.
 */
export function chooseColumn(weights: readonly number[], dice: Dice): number {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  if (total === 0) return NONE;
  const thrown = throwDie(dice) * total;
  let reached = 0;
  return weights.findIndex((weight) => thrown < (reached += weight));
}
