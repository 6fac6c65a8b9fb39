import { z } from 'zod';
import { survey } from '../../ai/survey';
import { describeTribe } from '../../ai/tribe-info';
import { id } from '../../mod/schema/fields';
import { MEASURES } from '../../mod/schema/scenario-conditions';
import { place, playerNumber, type Position } from '../../mod/schema/scenario-fields';
import { execute } from '../../sim/commands/execute';
import { type Game, isFinished, tribeOf, typeOf } from '../../sim/game';
import { roll } from '../../sim/random';
import { valueAt } from '../decisions';
import type * as api from '../scenario';
import { actions, setVariable } from './actions';
import { fieldsFrom, type MethodName, METHODS } from './arguments';
import { dispatch, facts, findBuildings, measures } from './conditions';
import { known, own, type Stage } from './stage';

const RANDOM_SIDES = 2 ** 32;

type Call = (...values: unknown[]) => unknown;
type ScriptOnly = Exclude<keyof api.ScenarioGame, MethodName | 'difficulty'> | 'set';

export const positionOf = ({ lattice }: Game, node: number): Position => [lattice.x(node), lattice.y(node)];

/** The engine's side of a scenario script's `game`. Arguments come from the script, and are checked. */
export function gameCalls(stage: Stage): Record<string, Call> {
  const { game, state } = stage;
  const handlers = { ...measures, ...facts, ...actions };
  const shared = (Object.keys(METHODS) as MethodName[]).map((type): [string, Call] => [
    type,
    (...values): unknown => dispatch<unknown>(handlers, stage, fieldsFrom(type, values)),
  ]);
  const scriptOnly: Record<ScriptOnly, Call> = {
    get: (name) => own(state.variables, id.parse(name)),
    set: (name, value) => setVariable(stage, id.parse(name), z.json().parse(value ?? null)),
    node: (where) => stage.node(place.parse(where)),
    position: (where) => positionOf(game, stage.node(place.parse(where))),
    distance: (from, to) => game.lattice.distance(stage.node(place.parse(from)), stage.node(place.parse(to))),
    findBuildings: (filter) =>
      findBuildings(stage, MEASURES.buildings.parse({ ...(filter as object), type: 'buildings' })).map(
        (building): api.FoundBuilding => ({
          at: positionOf(game, building.node),
          building: typeOf(game, building).entry.id,
          finished: isFinished(building),
          soldiers: building.soldiers.length,
          idle: building.idle,
        }),
      ),
    survey: (player) => survey(game, stage.player(playerNumber.parse(player ?? 1))),
    command: (command, player) => execute(game, stage.player(playerNumber.parse(player ?? 1)).index, command),
  };
  return { ...Object.fromEntries(shared), ...scriptOnly };
}

export const randomIn = ({ state }: Stage): number => roll(state.dice, RANDOM_SIDES) / RANDOM_SIDES;

/** What a script can ask for while it loads. */
export function moduleCalls({ game, difficulty }: Stage): Record<string, Call> {
  return {
    tribe: () => describeTribe(game.rules, tribeOf(game, 0), game.settings.transport.STEP_SECONDS),
    table(name) {
      const path = String(name).toLowerCase();
      const rows = Object.entries(known(own(game.rules.content.tables, path), 'table', `${path}.csv`));
      return Object.fromEntries(rows.map(([row, cells]) => [row, valueAt(cells, difficulty)]));
    },
  };
}
