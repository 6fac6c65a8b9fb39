import { basename } from 'node:path';
import type { PlayerReport } from '../engine/lab/match-types';
import { latticeOf } from '../engine/map/lattice';
import { createMap } from '../engine/map/map-data';
import { compileRules } from '../engine/mod/compile/compile-rules';
import type { Rules } from '../engine/mod/rule-types';
import { runUntil } from '../engine/sim/clock';
import { createBuilding } from '../engine/sim/economy/buildings';
import { startConstruction } from '../engine/sim/economy/construction';
import type { Game } from '../engine/sim/game';
import { found } from '../engine/sim/land/founding';
import { flagAt } from '../engine/sim/land/structures';
import { newGame } from '../engine/sim/new-game';
import { type Road, ROUTER_NAMES, type RouterName } from '../engine/sim/state';
import { minutes, TICKS_PER_SECOND } from '../engine/sim/time';
import { placeFlag } from '../engine/sim/transport/flags';
import { buildRoad, removeRoad } from '../engine/sim/transport/roads';
import { sumOf } from '../engine/util/numbers';
import type { Benchmark, BenchRow } from './benchmark';
import { totalOf } from './games';
import { medianOf } from './measure';
import { playSixGames } from './play-games';

const ROAD_STEPS = 4;
const ROADS_IN_LINE = 10;
const ORDER = 30;
const CUT_AFTER = 10;

/** Two lines of roads that run east from the headquarters, with a rung at every other flag. Returns the upper line. */
function layLadder(game: Game, x: number, y: number): Road[] {
  const lay = (column: number, row: number, east: number, south: number): Road => {
    const path = Array.from({ length: ROAD_STEPS + 1 }, (_, step) =>
      game.lattice.nodeAt(column + step * east, row + step * south),
    );
    for (const end of [path[0], path[ROAD_STEPS]]) if (!flagAt(game, end)) placeFlag(game, 0, end);
    return buildRoad(game, 0, path);
  };
  for (let at = 0; at <= ROADS_IN_LINE; at += 2) lay(x + at * ROAD_STEPS, y, 0, 1);
  const line = (row: number): Road[] =>
    Array.from({ length: ROADS_IN_LINE }, (_, at) => lay(x + at * ROAD_STEPS, row, 1, 0));
  line(y + ROAD_STEPS);
  return line(y);
}

/** The seconds after which each ware of an order reaches the far end of the ladder. */
function arrivals(rules: Rules, router: RouterName, cuts: boolean): number[] {
  const map = createMap({ width: 64, height: 24, wrapX: false, wrapY: false }, 0);
  const start = latticeOf(map).nodeAt(8, 8);
  const game = newGame(rules, map, [{ tribe: 0, team: 0, start }], 1, router);
  found(game, game.state.players[0], start);
  const upper = layLadder(game, 8, 9);
  runUntil(game, minutes(3));

  const type = rules.buildings[rules.tribes[0].buildings[0]];
  const site = createBuilding(game, 0, type, start + ROADS_IN_LINE * ROAD_STEPS);
  startConstruction(game, site, [{ good: type.cost[0].good, count: ORDER }]);
  const times: number[] = [];
  for (let tick = 1; times.length < ORDER && tick < minutes(60); tick++) {
    runUntil(game, game.state.time + 1);
    if (ORDER - site.unbuilt + site.inputs[0].held === times.length) continue;
    times.push(tick / TICKS_PER_SECOND);
    if (cuts && times.length === CUT_AFTER) removeRoad(game, upper[ROADS_IN_LINE - 1]);
  }
  return times;
}

interface Course {
  map: string;
  players?: number;
}

function measure(rules: Rules, router: RouterName, { map, players }: Course, misses: string[]): BenchRow {
  console.error(`Playing ${basename(map)} with the ${router} router…`);
  const [plain, cut] = [false, true].map((cuts) => arrivals(rules, router, cuts));
  if (cut.length < ORDER) misses.push(`${router} does not recover from the cut`);
  const games = playSixGames(map, players, '--router', router).slice(1);
  const perAi = (count: (player: PlayerReport) => number): number =>
    Math.round(medianOf(games, ({ players }) => totalOf(players, count) / players.length));
  return {
    Router: router,
    'First ware s': Math.round(plain[0]),
    [`All ${ORDER} s`]: Math.round(plain[ORDER - 1]),
    'With a cut s': Math.round(cut[ORDER - 1]),
    'Longest gap s': Math.round(
      Math.max(...cut.slice(CUT_AFTER).map((time, at) => time - cut[CUT_AFTER + at - 1])),
    ),
    Buildings: perAi((player) => player.buildings),
    'Wares made': perAi((player) => sumOf(Object.values(player.produced))),
    'Hand-overs': perAi((player) => player.handovers),
    'CPU s': Number(medianOf(games, (game) => game.cpuSeconds).toFixed(2)),
  };
}

export const benchmark: Benchmark = {
  title: 'The routers: one order over a ladder of roads, and each AI after an hour (median of five games)',
  run({ content, findMap, sampleMap }) {
    const map = findMap('World8.swd');
    const course = map === undefined ? { map: sampleMap } : { map, players: 4 };
    const misses: string[] = [];
    const rules = compileRules(content);
    return { rows: ROUTER_NAMES.map((router) => measure(rules, router, course, misses)), misses };
  },
};
