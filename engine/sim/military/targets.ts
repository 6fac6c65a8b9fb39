import { NONE } from '../../map/lattice';
import { lairAt } from '../creatures/lairs';
import { type Game, isFinished, isWall, typeOf } from '../game';
import { buildingAt } from '../land/structures';
import { sees } from '../land/vision';
import type { Building, Unit } from '../state';
import { get } from '../store';
import { areEnemies, fightersOf, strengthAt, strengthOf } from './fighters';
import { soldiersInside } from './garrison';
import { doorOf, passesByForce } from './marching';

/** In steps. */
const SLIGHT_DETOUR = 3;

export interface Target {
  node: number;
  kind: 'outpost' | 'warehouse' | 'wall' | 'lair';
  /** NONE for a lair. */
  owner: number;
}

/** What an attack would be up against, and could bring. */
export interface Prospect extends Target {
  defenders: number;
  /** The strength of all defenders together. */
  defence: number;
  /** The strength of each soldier who could be sent, in the order in which they would go. */
  soldiers: number[];
  /** How many of the player's soldiers are attacking it already. */
  underWay: number;
}

/** What the player could attack on a node, seen or not. */
export function targetAt(game: Game, player: number, node: number): Target | null {
  const building = buildingAt(game, node);
  if (!building) return lairAt(game, node) ? { node, kind: 'lair', owner: NONE } : null;
  const { owner, storage, claims } = building;
  const kind = isWall(game, building) ? 'wall' : storage ? 'warehouse' : claims ? 'outpost' : null;
  return kind && areEnemies(game, player, owner) ? { node: building.node, kind, owner } : null;
}

/** The target on a node with the soldiers who could march on it, or else why it cannot be attacked. */
export function planAttack(
  game: Game,
  player: number,
  node: number,
): { target: Target; army: Unit[] } | string {
  if (!sees(game, player, node)) return 'you cannot see that place';
  const target = targetAt(game, player, node);
  if (!target) return "only a lair, or an enemy's outpost, warehouse or wall, can be attacked";
  const garrisons = garrisonsNear(game, player, target.node, game.settings.war.ATTACK_STEPS);
  const army = withWayTo(game, player, target.node, garrisons).flatMap((home) => spareSoldiers(game, home));
  return { target, army: strongestFirst(game, army) };
}

/** Changes nothing. A string says why the node cannot be attacked. */
export function prospectAt(game: Game, player: number, node: number): Prospect | string {
  const plan = planAttack(game, player, node);
  if (typeof plan === 'string') return plan;
  const { target, army } = plan;
  const defence = defendersOf(game, target.node);
  return {
    node: target.node,
    kind: target.kind,
    owner: target.owner,
    defenders: defence.length,
    defence: defence.reduce((sum, strength) => sum + strength, 0),
    soldiers: army.map((soldier) => strengthOf(game, soldier)),
    underWay: attackersOf(game, target.node).filter(({ owner }) => owner === player).length,
  };
}

/** All that the player sees and can send somebody against, or is attacking. Of walls, only those that shoot. */
export function listProspects(game: Game, player: number): Prospect[] {
  const { players, buildings, lairs } = game.state;
  const nodes = lairs.map(({ node }) => node);
  for (const enemy of players.filter(({ index }) => areEnemies(game, player, index))) {
    for (const id of enemy.buildings) {
      const building = get(buildings, id);
      if (building.claims || building.storage || typeOf(game, building).entry.shoots)
        nodes.push(building.node);
    }
  }
  return nodes
    .map((node) => prospectAt(game, player, node))
    .filter((prospect) => typeof prospect !== 'string')
    .filter(({ soldiers, underWay }) => soldiers.length + underWay > 0);
}

export const attackersOf = (game: Game, node: number): Unit[] =>
  fightersOf(game).filter(({ role, site }) => role === 'attacker' && site === node);

/** The strength of each who is inside, or out to defend it. */
export function defendersOf(game: Game, node: number): number[] {
  const building = buildingAt(game, node);
  const dwellers = (lairAt(game, node)?.creatures ?? []).filter((id) => id !== NONE);
  const strengths = [
    ...dwellers.map((id) => get(game.state.units, id)),
    ...(building ? soldiersInside(game, building) : []),
    ...fightersOf(game).filter(({ role, site }) => role === 'defender' && site === node),
  ].map((unit) => strengthOf(game, unit));
  building?.storage?.stock.forEach((count, good) => {
    if (!game.rules.goods[good].worker?.soldier) return;
    for (let at = 0; at < count; at++) strengths.push(strengthAt(game, good));
  });
  return strengths;
}

/** The player's outposts that have soldiers to spare, nearest first. */
export function garrisonsNear(game: Game, player: number, node: number, steps: number): Building[] {
  const { state, lattice } = game;
  const homes: Building[] = [];
  for (const id of state.players[player].buildings) {
    const home = get(state.buildings, id);
    if (home.soldiers.length <= 1 || !home.claims || !isFinished(home)) continue;
    if (lattice.distance(home.node, node) <= steps && soldiersInside(game, home).length > 1) homes.push(home);
  }
  return homes.sort((a, b) => lattice.distance(a.node, node) - lattice.distance(b.node, node));
}

/** The weakest stays behind. */
export const spareSoldiers = (game: Game, home: Building): Unit[] =>
  strongestFirst(game, soldiersInside(game, home)).slice(0, -1);

export const strongestFirst = (game: Game, soldiers: Unit[]): Unit[] =>
  soldiers.toSorted((a, b) => strengthOf(game, b) - strengthOf(game, a));

function withWayTo(game: Game, player: number, node: number, garrisons: Building[]): Building[] {
  const { search, lattice } = game;
  const { MARCH_STEPS } = game.settings.war;
  const start = doorOf(game, node);
  const doors = garrisons.map((home) => doorOf(game, home.node));
  const passes = (near: number): boolean => passesByForce(game, player, near);
  const hasDirectWay = (door: number): boolean =>
    search.route(
      start,
      door,
      Math.min(MARCH_STEPS, lattice.distance(start, door) + SLIGHT_DETOUR),
      passes,
    ) !== null;
  if (doors.every(hasDirectWay)) return garrisons;
  // Where the ways wind, one wide search for them all is quicker.
  const isReached = (door: number): boolean => search.hasReached(door);
  search.begin(start);
  for (let steps = 0; steps < MARCH_STEPS && !doors.every(isReached); steps++)
    if (!search.spread(passes)) break;
  return garrisons.filter((_, index) => isReached(doors[index]));
}
