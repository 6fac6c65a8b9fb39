import type { Report } from '../../mod/faults';
import { faultIn } from '../../mod/scenario/check';
import { type Scenario, scenarioOf } from '../../mod/scenario/find';
import type { JsonPath } from '../../mod/json-file';
import type { Amount } from '../../mod/rule-types';
import type { ScenarioPlayer } from '../../mod/schema/scenario';
import { connect, placeBuilding, placeRoad } from '../../script/scenario/placing';
import { Misuse, Stage } from '../../script/scenario/stage';
import { Due, schedule } from '../../sim/events';
import { type Game, tribeOf } from '../../sim/game';
import { createDice } from '../../sim/random';
import type { Building } from '../../sim/state';
import { MAX_PLAYERS, type ScenarioSetup } from '../match-types';

export const stageOf = (game: Game, { id, difficulty }: ScenarioSetup): Stage =>
  new Stage(game, scenarioOf(game.rules.content, id), difficulty);

/** Before anybody is founded, since it holds what they are founded with. */
export function addScenarioState(game: Game, { id, carried }: ScenarioSetup, seed: number): void {
  const { players, variables } = scenarioOf(game.rules.content, id);
  game.state.scenario = {
    dice: createDice(seed, MAX_PLAYERS + 1),
    stocks: game.state.players.map(({ index }) => stockOf(game, index, players[index])),
    variables: structuredClone({ ...variables, ...carried }),
    objectives: {},
    triggers: {},
    sequences: {},
    timers: {},
    happenings: [],
    cues: [],
    firings: [],
    outcome: null,
    scriptFailed: false,
  };
  schedule(game, 1, Due.scenario, 0);
}

function stockOf(game: Game, player: number, { tribeStock, stock }: ScenarioPlayer): Amount[] {
  const counts = { ...(tribeStock && tribeOf(game, player).entry.stock), ...stock };
  return Object.entries(counts).flatMap(([id, count]) => {
    const good = game.rules.goodIndex.get(id);
    return good === undefined || count === 0 ? [] : [{ good, count }];
  });
}

/** Places the buildings and roads. Those that claim land come first, so that the others can stand on it. */
export function furnish(stage: Stage, report: Report): void {
  const { game, scenario, difficulty } = stage;
  const attempt = <Result>(path: JsonPath, place: () => Result | string): Result | undefined => {
    let result: Result | string;
    try {
      result = place();
    } catch (error) {
      if (!(error instanceof Misuse)) throw error;
      result = error.message;
    }
    if (typeof result !== 'string') return result;
    report(faultIn(scenario, path, result, 'Move it, or change the map there.'));
    return undefined;
  };
  for (const [id, { at }] of Object.entries(scenario.regions)) attempt(['regions', id], () => stage.node(at));

  const claims = ({ building }: Scenario['buildings'][number]): number =>
    Number(stage.building(building).entry.territory > 0);
  const placed = [...scenario.buildings.entries()]
    .filter(([, { difficulties }]) => difficulties?.includes(difficulty) ?? true)
    .sort(([, a], [, b]) => claims(b) - claims(a))
    .map(([at, fields]) => ({
      at,
      fields,
      building: attempt<Building>(['buildings', at], () => placeBuilding(stage, fields)),
    }));
  scenario.roads.forEach((road, at) => attempt(['roads', at], () => placeRoad(stage, road)));
  for (const { at, fields, building } of placed)
    if (building && fields.connect) attempt(['buildings', at, 'connect'], () => connect(game, building));
  // Setting the scene is no event.
  stage.state.happenings = [];
}
