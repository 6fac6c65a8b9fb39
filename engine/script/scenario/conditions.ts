import type { z } from 'zod';
import { buildingsOf } from '../../ai/survey';
import { NONE } from '../../map/lattice';
import type { FACTS, MEASURES, ScenarioCondition } from '../../mod/schema/scenario-conditions';
import type { ObjectiveState } from '../../mod/schema/scenario-fields';
import { headCount } from '../../sim/economy/population';
import { nearestWarehouse, warehouseOf } from '../../sim/economy/warehouses';
import { type Game, isFinished } from '../../sim/game';
import { hasExplored } from '../../sim/land/vision';
import { areEnemies } from '../../sim/military/fighters';
import { soldiersInside } from '../../sim/military/garrison';
import { roll } from '../../sim/random';
import type { Building } from '../../sim/state';
import { all, get } from '../../sim/store';
import { TICKS_PER_SECOND } from '../../sim/time';
import { nodeOf } from '../../sim/units';
import { known, own, type Stage } from './stage';

export type Fields<Schema extends z.ZodType> = Omit<z.output<Schema>, 'type'>;

/** A function for each kind in a table of schemas. */
export type Handlers<Kinds extends Record<string, z.ZodType>, Result> = {
  [Type in keyof Kinds]: (stage: Stage, fields: Fields<Kinds[Type]>) => Result;
};

/** Calls the handler of a value's type. */
export function dispatch<Result>(
  handlers: Record<string, (stage: Stage, fields: never) => Result>,
  stage: Stage,
  value: { type: string },
): Result {
  return handlers[value.type](stage, value as never);
}

const BUILDING_STATES: Record<
  Fields<typeof MEASURES.buildings>['state'],
  (game: Game, building: Building) => boolean
> = {
  begun: () => true,
  finished: (_, building) => isFinished(building),
  connected: (game, { owner, flag }) =>
    nearestWarehouse(game, game.state.players[owner], flag, () => true) !== null,
  staffed: (game, building) =>
    isFinished(building) &&
    building.crew.every((id) => id !== NONE && get(game.state.units, id).task !== 'travel') &&
    (building.soldiersWanted === 0 || soldiersInside(game, building).length > 0),
};

export function findBuildings(stage: Stage, fields: Fields<typeof MEASURES.buildings>): Building[] {
  const type = fields.building === undefined ? undefined : stage.building(fields.building).index;
  const isInside = stage.insideTest(fields);
  return buildingsOf(stage.game, stage.player(fields.player)).filter(
    (building) =>
      (type ?? building.type) === building.type &&
      isInside(building.node) &&
      BUILDING_STATES[fields.state](stage.game, building),
  );
}

export const measures: Handlers<typeof MEASURES, number> = {
  stock(stage, { player, good }) {
    const index = stage.good(good);
    return stage
      .player(player)
      .warehouses.reduce((sum, id) => sum + warehouseOf(stage.game, id).storage.stock[index], 0);
  },
  produced: (stage, { player, good }) => stage.player(player).ledger.made[stage.good(good)],
  buildings: (stage, fields) => findBuildings(stage, fields).length,
  soldiers: (stage, { player }) => headCount(stage.game, stage.player(player)).soldiers,
  people: (stage, { player }) => headCount(stage.game, stage.player(player)).people,
  roads: (stage, { player }) => stage.player(player).roads.length,
  land(stage, { player, in: place, radius }) {
    const { land, index } = stage.player(player);
    return place
      ? stage.nodes(place, radius).filter((node) => stage.game.state.owners[node] === index).length
      : land;
  },
  explored(stage, { player, in: place, radius }) {
    const { explored, index } = stage.player(player);
    return place
      ? stage.nodes(place, radius).filter((node) => hasExplored(stage.game, index, node)).length
      : explored;
  },
  visitors(stage, fields) {
    const { game } = stage;
    const { index } = stage.player(fields.player);
    const isInside = stage.insideTest(fields);
    return all(game.state.units).filter(
      (unit) => unit.owner === index && unit.task !== 'inside' && isInside(nodeOf(game, unit)),
    ).length;
  },
  objects(stage, { object, tag, in: place, radius }) {
    const { state, rules } = stage.game;
    const only = object === undefined ? undefined : stage.index('objects', object);
    const counts = rules.content.objects.map(
      ({ tags }, index) => (only ?? index) === index && (!tag || tags.includes(tag)),
    );
    let count = 0;
    for (const found of place ? stage.nodes(place, radius).map((node) => state.objects[node]) : state.objects)
      if (found !== NONE && counts[found]) count++;
    return count;
  },
  seconds: ({ game }) => Math.floor(game.state.time / TICKS_PER_SECOND),
  variable: ({ state }, { variable }) => Number(own(state.variables, variable)) || 0,
  timesFired({ state, triggers }, { trigger }) {
    return own(state.triggers, trigger)?.fired ?? (known(triggers.get(trigger), 'trigger', trigger) && 0);
  },
};

/** One that no action has touched is as its definition says, which a reload can change. */
export function objectiveState(stage: Stage, id: string): ObjectiveState {
  const { hidden } = stage.part('objectives', id);
  return own(stage.state.objectives, id) ?? (hidden ? 'hidden' : 'open');
}

export function requiredStates(stage: Stage): ObjectiveState[] {
  return Object.entries(stage.scenario.objectives).flatMap(([id, { optional }]) =>
    optional ? [] : [objectiveState(stage, id)],
  );
}

export const facts: Handlers<typeof FACTS, boolean> = {
  isDefeated: (stage, { player }) => stage.player(player).defeated,
  enemiesDefeated(stage, { player }) {
    const { game } = stage;
    const enemies = game.state.players.filter(({ index }) =>
      areEnemies(game, stage.player(player).index, index),
    );
    return enemies.length > 0 && enemies.every(({ defeated }) => defeated);
  },
  objectiveIs: (stage, { objective, state }) => objectiveState(stage, objective) === state,
  objectivesDone(stage) {
    const states = requiredStates(stage);
    return states.length > 0 && states.every((state) => state === 'done');
  },
  difficultyIs: (stage, { difficulty }) => stage.difficulty === difficulty,
  chance: ({ state }, { percent }) => roll(state.dice, 100) < percent,
};

export type MeasureCondition = Extract<ScenarioCondition, { type: keyof typeof MEASURES }>;

export const isMeasure = (condition: ScenarioCondition): condition is MeasureCondition =>
  condition.type in measures;

export function boundsOf({ atLeast, atMost }: MeasureCondition): { least: number; most: number } {
  return { least: atLeast ?? (atMost === undefined ? 1 : -Infinity), most: atMost ?? Infinity };
}

export const holds = (stage: Stage, condition: ScenarioCondition): boolean =>
  isMet(stage, condition) !== condition.not;

export const allHold = (stage: Stage, conditions: ScenarioCondition[]): boolean =>
  conditions.every((condition) => holds(stage, condition));

function isMet(stage: Stage, condition: ScenarioCondition): boolean {
  if (condition.type === 'all') return allHold(stage, condition.conditions);
  if (condition.type === 'any') return condition.conditions.some((part) => holds(stage, part));
  if (!isMeasure(condition)) return dispatch(facts, stage, condition);
  const value = dispatch(measures, stage, condition);
  const { least, most } = boundsOf(condition);
  return value >= least && value <= most;
}
