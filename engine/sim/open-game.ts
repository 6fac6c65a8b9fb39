import { groundOf, Occupant } from '../map/build-space';
import { NONE } from '../map/lattice';
import type { Rules } from '../mod/rule-types';
import { lairEntry } from './creatures/lairs';
import { type Game, isFinished, typeOf } from './game';
import { createHoldings } from './land/holdings';
import { footprint } from './land/placement';
import { occupantOf, occupy } from './land/structures';
import { createVision, openEye, updateSight } from './land/vision';
import { startGuarding } from './military/alerts';
import { Search } from './search';
import { readSettings } from './settings';
import type { GameState, RouterName } from './state';
import { all, get } from './store';
import { tallyWaiting } from './transport/flag-traffic';
import { influenceRouter } from './transport/influence-router';
import { messengerRouter } from './transport/messenger-router';
import { RoadGraph } from './transport/road-graph';
import { updateRoadCost } from './transport/roads';
import type { Router } from './transport/router';
import { tableRouter } from './transport/table-router';

const ROUTERS: Record<RouterName, Router> = {
  table: tableRouter,
  influence: influenceRouter,
  messenger: messengerRouter,
};

/** Builds every cache around a state, new or loaded. */
export function openGame(rules: Rules, state: GameState): Game {
  const ground = groundOf(state, rules.content);
  const game: Game = {
    state,
    rules,
    settings: readSettings(rules.content),
    router: ROUTERS[state.router],
    hooks: {},
    lattice: ground.lattice,
    ground,
    structures: new Int32Array(ground.lattice.size).fill(NONE),
    graphs: state.players.map(() => new RoadGraph()),
    waiting: new Uint8Array(ground.lattice.size * 6),
    search: new Search(ground),
    guarded: new Map(),
    vision: createVision(state),
    holdings: createHoldings(state, ground.lattice),
  };
  for (const flag of all(state.flags)) {
    occupy(game, flag.node, Occupant.flag, flag.id);
    game.graphs[flag.owner].addFlag(flag.id);
    for (const id of flag.wares) tallyWaiting(game, flag, get(state.wares, id).direction, 1);
  }
  for (const road of all(state.roads)) {
    for (const node of road.path.slice(1, -1)) occupy(game, node, Occupant.road, road.id);
    updateRoadCost(game, road);
  }
  for (const building of all(state.buildings)) {
    for (const node of footprint(game, typeOf(game, building), building.node)) {
      occupy(game, node, occupantOf(typeOf(game, building)), building.id);
    }
    const { shoots } = typeOf(game, building).entry;
    if (shoots && isFinished(building)) startGuarding(game, building.node, shoots.reach);
  }
  for (const lair of state.lairs) startGuarding(game, lair.node, lairEntry(game, lair).range);
  for (const building of all(state.buildings)) updateSight(game, building);
  for (const rover of state.players.flatMap(({ rovers }) => rovers)) openEye(game, rover);
  return game;
}
