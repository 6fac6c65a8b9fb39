import { Footing } from '../map/build-space';
import { NONE } from '../map/lattice';
import type { MapData } from '../map/map-data';
import { addNaturalResources } from '../map/natural-resources';
import type { Rules } from '../mod/rule-types';
import { DEFAULT_SHARE } from './economy/demand';
import { setObject } from './economy/objects';
import { createQueue } from './event-queue';
import { Due, NO_TICKET, schedule } from './events';
import type { Game } from './game';
import { createRecollection } from './land/vision';
import { openGame } from './open-game';
import { createDice } from './random';
import type { Player, RouterName } from './state';
import { createStore } from './store';

export interface PlayerSetup {
  tribe: number;
  team: number;
  /** A node. */
  start: number;
}

/** The world and its players, who have nothing yet. The map is not changed. */
export function newGame(
  rules: Rules,
  map: MapData,
  players: PlayerSetup[],
  seed: number,
  router: RouterName,
): Game {
  const size = map.heights.length;
  const teams = [...new Set(players.map(({ team }) => team))];
  const game = openGame(rules, {
    width: map.width,
    height: map.height,
    wrapX: map.wrapX,
    wrapY: map.wrapY,
    time: 0,
    dice: createDice(seed, 0),
    queue: createQueue(),
    router,
    heights: map.heights.slice(),
    terrains: map.terrains.slice(),
    objects: map.objects.slice(),
    transitionTickets: new Int32Array(size),
    spreadTickets: new Int32Array(size),
    resources: map.resources.slice(),
    amounts: map.amounts.slice(),
    reserved: new Uint8Array(size),
    owners: new Int8Array(size).fill(NONE),
    explored: new Uint16Array(size),
    recollections: teams.map(() => createRecollection(size)),
    flags: createStore(),
    roads: createStore(),
    buildings: createStore(),
    units: createStore(),
    wares: createStore(),
    fighters: [],
    lairs: [],
    players: players.map((setup, index) => newPlayer(rules, setup, index, teams.indexOf(setup.team))),
  });
  addNaturalResources(game.state, game.lattice, rules.content);
  map.objects.forEach((object, node) => {
    if (object !== NONE) setObject(game, node, object);
  });
  for (const { node, object } of map.animals) releaseAnimal(game, node, object);
  for (const player of game.state.players) {
    player.soldierShare = game.settings.economy.SOLDIER_SHARE;
    schedule(game, 1 + player.index, Due.traffic, player.index);
    schedule(game, 1 + player.index, Due.birth, player.index);
  }
  for (const chore of game.router.chores.keys()) schedule(game, 1, Due.router, chore);
  return game;
}

function newPlayer(
  { goods, buildings, tribes }: Rules,
  { tribe, team, start }: PlayerSetup,
  index: number,
  recollection: number,
): Player {
  const byGood = (): Int32Array => new Int32Array(goods.length);
  return {
    index,
    tribe,
    team,
    start,
    defeated: false,
    flags: [],
    roads: [],
    buildings: [],
    warehouses: [],
    consumers: goods.map(() => []),
    sated: new Uint8Array(goods.length),
    turns: byGood(),
    ranks: ranksFor(goods.length, tribes[tribe].transportOrder),
    shares: new Uint8Array(goods.length * buildings.length).fill(DEFAULT_SHARE),
    targetStocks: Int32Array.from(goods, (good) => good.targetStock),
    lacking: byGood(),
    soldierShare: 0,
    newGarrison: 0,
    forbidden: [],
    ledger: { granted: byGood(), made: byGood(), used: byGood(), lost: byGood() },
    land: 0,
    explored: 0,
    recollection,
    rovers: [],
    scoutsTrained: 0,
    searchMap: null,
    handovers: 0,
    routing: null,
    rerouteTicket: NO_TICKET,
    hiringTicket: NO_TICKET,
    agent: null,
  };
}

/** Wares that are not listed share the last place. */
export function ranksFor(goodCount: number, order: readonly number[]): Int32Array {
  return Int32Array.from({ length: goodCount }, (_, good) =>
    order.includes(good) ? order.indexOf(good) : order.length,
  );
}

/** In a game an animal is an object, and so needs a node to itself. */
function releaseAnimal(game: Game, node: number, object: number): void {
  const isFree = (near: number): boolean =>
    game.state.objects[near] === NONE && (near === node || game.ground.footings[near] !== Footing.blocked);
  const spot = game.lattice.disc(node, 2).find(isFree);
  if (spot !== undefined) setObject(game, spot, object);
}
