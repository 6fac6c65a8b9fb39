import { mergeRows } from '../../engine/sim/military/decision-matrix';
import { sumOf } from '../../engine/util/numbers';
import { holdsNumbers, type Sheet } from './sheet';

const SHIPPED_MATRICES = /^war\/|(^|\/)stance\.csv$/i;

/** A script can throw the dice over any table, so one whose cells are all weights counts too. */
export function isMatrix(path: string, { columns, rows }: Sheet): boolean {
  if (columns.includes('value') || rows.length === 0) return false;
  const isWeights = rows.every(({ cells }) => cells.every(({ value = 0 }) => value >= 0 && value <= 1));
  return SHIPPED_MATRICES.test(path) || (isWeights && columns.filter(holdsNumbers).length > 1);
}

/** By column: its highest weight in the given states, and the odds that the game draws by. */
export function oddsOf(
  { columns, rows }: Sheet,
  states: ReadonlySet<string>,
): { weight: number; odds: number }[] {
  const applying = rows.filter(({ name }) => states.has(name));
  const weights = mergeRows([
    columns.map(() => 0),
    ...applying.map(({ cells }) => cells.map(({ value = 0 }) => value)),
  ]);
  const total = sumOf(weights);
  return weights.map((weight) => ({ weight, odds: total > 0 ? weight / total : 0 }));
}
