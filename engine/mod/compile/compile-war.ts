import type { z } from 'zod';
import type { Content, Entry, Place, Table } from '../content';
import { attemptEach, ModFault, type Report } from '../faults';
import type { fighterSchema, measuresSchema } from '../schema/war';
import { suggestName } from '../suggest';
import { tableValues } from '../tables/tables';
import type { Resolver } from './resolver';

export type Measure = keyof z.output<typeof measuresSchema>;

export interface MatrixRow {
  name: string;
  place: Table[string]['place'];
  bounds: { measure: Measure; min: number; max: number }[];
  /** By the index of the content's fight actions. */
  weights: number[];
}

export interface FighterType {
  health: number;
  attack: number;
  armour: number;
  speed: number;
  matrix: MatrixRow[];
}

export interface WarRules {
  /** By a unit's `good`: the goods, followed by the creatures. Only soldiers and creatures have an attack. */
  fighters: FighterType[];
  /** By object: the `good` of each creature that lives in it. */
  dwellers: number[][];
}

export function compileWar(
  content: Content,
  resolverFor: (entry: { id: string; place: Place }) => Resolver,
  report: Report,
): WarRules {
  const { wares, workers, creatures, objects, buildings } = content;
  const { WORKER_HEALTH } = tableValues(content, 'rules/war', ['WORKER_HEALTH'], report);
  const unarmed: FighterType = { health: WORKER_HEALTH, attack: 0, armour: 0, speed: 100, matrix: [] };
  const armed = (fighter: z.output<typeof fighterSchema>, resolve: Resolver): FighterType => {
    const { health, attack, armour, speed, matrix } = fighter;
    const key = matrix.toLowerCase();
    const table = Object.hasOwn(content.tables, key) ? content.tables[key] : undefined;
    if (!table)
      report(resolve.unknown(`there is no table "${matrix}.csv"`, matrix, Object.keys(content.tables)));
    return { health, attack, armour, speed, matrix: compileMatrix(content, table ?? {}, report) };
  };
  for (const building of buildings) checkWall(building, resolverFor(building));
  return {
    fighters: [
      ...wares.map(() => unarmed),
      ...workers.map((worker) => (worker.soldier ? armed(worker.soldier, resolverFor(worker)) : unarmed)),
      ...creatures.map((creature) => armed(creature, resolverFor(creature))),
    ],
    dwellers: objects.map((object) =>
      attemptEach(
        report,
        object.lair?.creatures ?? [],
        (id) => wares.length + workers.length + resolverFor(object).index('creature', id),
      ),
    ),
  };
}

function compileMatrix({ fightStates, fightActions }: Content, table: Table, report: Report): MatrixRow[] {
  return attemptEach(report, Object.entries(table), ([name, { cells, place }]) => {
    const fail = (reason: string, suggestion: string): ModFault =>
      new ModFault(place, reason, { suggestion });
    const unknown = (reason: string, word: string, entries: { id: string }[]): ModFault => {
      const ids = entries.map(({ id }) => id);
      return fail(`${reason}: ${ids.join(', ')}`, suggestName(word.toLowerCase(), ids));
    };
    const state = fightStates.find(({ id }) => id === name.toLowerCase());
    if (!state) throw unknown(`the row ${name} is not one of the fightStates`, name, fightStates);
    for (const [column, weight] of Object.entries(cells)) {
      if (!fightActions.some(({ id }) => id === column))
        throw unknown(`the column "${column}" is not one of the fightActions`, column, fightActions);
      if (weight < 0 || weight > 1)
        throw fail(`${name}, column "${column}": a weight runs from 0 to 1`, 'Write 0.5 for 50%.');
    }
    return {
      name,
      place,
      bounds: Object.entries(state.when).map(([measure, range]) => ({
        measure: measure as Measure,
        ...range,
      })),
      weights: fightActions.map(({ id }) => (Object.hasOwn(cells, id) ? cells[id] : 0)),
    };
  });
}

function checkWall(entry: Entry<'buildings'>, resolve: Resolver): void {
  const { size, gate, crew, recipes, garrison, storage, territory, upgrade } = entry;
  if (gate && size !== 'wall')
    resolve.refuse('a gate must have the size "wall"', 'Change its "size".', 'gate');
  if (size !== 'wall') return;
  if (storage || crew.length + recipes.length + garrison + territory > 0)
    resolve.refuse(
      'a wall has no door, and so no crew, recipes, garrison, storage or territory',
      'Remove those, or change its "size".',
      'size',
    );
  if (
    upgrade &&
    resolve.attempt(() => resolve.content.buildings[resolve.index('building', upgrade.to)].gate !== gate)
  )
    resolve.refuse(
      'an upgrade cannot turn a wall into a gate, or a gate into a wall',
      'Give both the same "gate".',
      'upgrade',
    );
}
