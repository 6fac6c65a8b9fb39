import { InputError } from '../../map/input-error';
import { isRule, tableReaders } from '../tournament/ai-files';
import { MAX_CELLS } from '../tournament/limits';
import { entrantAt, withEachTribe } from '../tournament/line-ups';
import type { Study } from '../tournament/sources';
import { nameIn, playableIn, type Request, studyOf } from '../tournament/studies';
import { type CellName, labelOf, type TunableCell, tunableCells } from './cells';

export type Goal = { kind: 'win'; ai?: string } | { kind: 'balance'; tribes: [string, string] };

/** Its plan's line-ups are duels, and the search is about the first player of each. */
export interface TuningStudy extends Study {
  goal: Goal['kind'];
  cells: TunableCell[];
}

export function tuningStudy(request: Request, names: CellName[], goal: Goal): TuningStudy {
  const { content, maps } = request;
  if (names.length === 0 || names.length > MAX_CELLS)
    throw new InputError(names.at(0)?.table ?? maps[0].file, `choose 1 to ${MAX_CELLS} cells to tune`);
  const readersOf = tableReaders(content);
  const cells = names.map((name) => {
    const { table, row, column } = name;
    const known = Object.hasOwn(content.tables, table) ? tunableCells(content, table) : [];
    const cell = known.find((other) => other.row === row && other.column === column);
    if (!cell) throw new InputError(`${table}.csv`, `has no cell ${labelOf(name)} that can be tuned`);
    if (readersOf(table).length === 0 && !isRule(content, table))
      throw new InputError(`${table}.csv`, 'is read by no AI and no rule, and these games play no scenario');
    if (goal.kind === 'win' && readersOf(table).length === 0)
      throw new InputError(
        `${table}.csv`,
        'holds rules for all players, so no AI can win more by it; balance two tribes instead',
      );
    return cell;
  });
  // Of the table that the fewest AIs read, so that the one who plays reads them all.
  const readers = cells.map(({ table }) => readersOf(table)).filter(({ length }) => length > 0);
  const [usual] = readers.sort((one, other) => one.length - other.length).at(0) ?? content.ais;
  const ai = (goal.kind === 'win' ? goal.ai : undefined) ?? usual.id;
  const player = { ...entrantAt(content, 0), ai };
  const title = `Tuning ${nameIn(content, 'ais', ai, `${cells[0].table}.csv`)}`;
  const lineUps =
    goal.kind === 'win'
      ? withEachTribe(playableIn(request), [player, player])
      : [goal.tribes.map((tribe) => ({ ...player, tribe }))];
  if (goal.kind === 'balance' && goal.tribes[0] === goal.tribes[1])
    throw new InputError(`${cells[0].table}.csv`, 'choose two different tribes to balance');
  const question = { kind: 'change', measure: 'duel', baseline: 'the tables as they are' } as const;
  return { ...studyOf(request, { title, question, lineUps }), goal: goal.kind, cells };
}
