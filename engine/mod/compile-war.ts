import type { z } from 'zod';
import { InputError } from '../map/input-error';
import type { Content, Entry, Place, Table } from './content';
import type { Resolver } from './resolver';
import type { fighterSchema, measuresSchema } from './schema/war';
import { tableValues } from './tables';

export type Measure = keyof z.output<typeof measuresSchema>;

export interface MatrixRow {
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
): WarRules {
  const { wares, workers, creatures, objects, buildings } = content;
  const { WORKER_HEALTH } = tableValues(content, 'rules/war', ['WORKER_HEALTH']);
  const unarmed: FighterType = { health: WORKER_HEALTH, attack: 0, armour: 0, speed: 100, matrix: [] };
  const armed = (fighter: z.output<typeof fighterSchema>, resolve: Resolver): FighterType => {
    const { health, attack, armour, speed, matrix } = fighter;
    const key = matrix.toLowerCase();
    if (!Object.hasOwn(content.tables, key)) throw resolve.fault(`there is no table "${matrix}.csv"`);
    return { health, attack, armour, speed, matrix: compileMatrix(content, content.tables[key]) };
  };
  for (const building of buildings) checkWall(building, resolverFor(building));
  return {
    fighters: [
      ...wares.map(() => unarmed),
      ...workers.map((worker) => (worker.soldier ? armed(worker.soldier, resolverFor(worker)) : unarmed)),
      ...creatures.map((creature) => armed(creature, resolverFor(creature))),
    ],
    dwellers: objects.map((object) =>
      (object.lair?.creatures ?? []).map(
        (id) => wares.length + workers.length + resolverFor(object).index('creature', id),
      ),
    ),
  };
}

function compileMatrix({ fightStates, fightActions }: Content, table: Table): MatrixRow[] {
  return Object.entries(table).map(([name, { cells, place }]) => {
    const fail = (reason: string): InputError => new InputError(place.file, reason, place.line);
    const idsOf = (entries: { id: string }[]): string => entries.map(({ id }) => id).join(', ');
    const state = fightStates.find(({ id }) => id === name.toLowerCase());
    if (!state) throw fail(`the row ${name} is not one of the fightStates: ${idsOf(fightStates)}`);
    for (const [column, weight] of Object.entries(cells)) {
      if (!fightActions.some(({ id }) => id === column))
        throw fail(`the column "${column}" is not one of the fightActions: ${idsOf(fightActions)}`);
      if (weight < 0 || weight > 1) throw fail(`${name}, column "${column}": a weight runs from 0 to 1`);
    }
    return {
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
  if (gate && size !== 'wall') throw resolve.fault('a gate must have the size "wall"');
  if (size !== 'wall') return;
  if (storage || crew.length + recipes.length + garrison + territory > 0)
    throw resolve.fault('a wall has no door, and so no crew, recipes, garrison, storage or territory');
  if (upgrade && resolve.content.buildings[resolve.index('building', upgrade.to)].gate !== gate)
    throw resolve.fault('an upgrade cannot turn a wall into a gate, or a gate into a wall');
}
