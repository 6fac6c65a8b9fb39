import type { Table } from '../mod/content';
import { chooseColumn, mergeRows } from '../sim/military/decision-matrix';
import type { Dice } from '../sim/random';

export interface Choice {
  action: string | null;
  odds: Record<string, number>;
}

const knownActions = new WeakMap<Table, string[]>();

/** Throws the dice over a decision matrix, whose rows are states and whose columns are actions. */
export function chooseFrom(path: string, matrix: Table, states: string[], dice: Dice): Choice {
  const actions = knownActions.get(matrix) ?? [
    ...new Set(Object.values(matrix).flatMap(({ cells }) => Object.keys(cells))),
  ];
  knownActions.set(matrix, actions);
  const rows = states.map((state) => {
    if (!Object.hasOwn(matrix, state)) throw new Error(`${path}.csv has no row ${state}`);
    const { cells } = matrix[state];
    return actions.map((action) => (Object.hasOwn(cells, action) ? Math.max(0, cells[action]) : 0));
  });
  const weights = mergeRows(rows);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const odds = Object.fromEntries(
    weights.map((weight, column) => [actions[column], total > 0 ? weight / total : 0]),
  );
  return { action: actions[chooseColumn(weights, dice)] ?? null, odds };
}
