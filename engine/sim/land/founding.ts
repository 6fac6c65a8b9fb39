import { Footing, Occupant } from '../../map/build-space';
import { NONE, SOUTH_EAST } from '../../map/lattice';
import { createBuilding, openBuilding } from '../economy/buildings';
import { setObject } from '../economy/objects';
import { addToStock, type Warehouse } from '../economy/warehouses';
import { type Game, tribeOf, typeOf } from '../game';
import type { Player } from '../state';
import { footprint } from './placement';
import { redrawBorders } from './territory';

/** Maps from other games have starts that their own rules let pass, so ours may move this far. */
const MAX_START_SHIFT = 4;

/** Whether a headquarters can stand on a node once plants and rocks are cleared. */
export function fitsHeadquarters(
  game: Game,
  player: Player,
  node: number,
  least: number = Footing.building,
): boolean {
  const { lattice, ground, structures } = game;
  const type = game.rules.buildings[tribeOf(game, player.index).headquarters];
  if (ground.footings[node] < least || ground.footings[node] === Footing.mine) return false;
  const plot = [...footprint(game, type, node), lattice.neighbour(node, SOUTH_EAST)];
  return (
    plot.every((part) => ground.footings[part] !== Footing.blocked) &&
    lattice.disc(node, 4).every((around) => structures[around] === NONE)
  );
}

/** The nearest node where a headquarters fits, or NONE. */
export function findFoundingSite(game: Game, player: Player, near: number): number {
  const candidates = game.lattice.disc(near, MAX_START_SHIFT);
  return (
    candidates.find((node) => fitsHeadquarters(game, player, node)) ??
    candidates.find((node) => fitsHeadquarters(game, player, node, Footing.path)) ??
    NONE
  );
}

/** A start with a headquarters. */
export function found(game: Game, player: Player, node: number): Warehouse {
  const headquarters = raiseHeadquarters(game, player, node);
  // A neighbour who was placed first may have claimed this very spot.
  redrawBorders(game, node, typeOf(game, headquarters).entry.territory, 'contested');
  return headquarters;
}

/** Raises the headquarters with the starting stock. */
export function raiseHeadquarters(game: Game, player: Player, node: number): Warehouse {
  const { lattice, ground } = game;
  const tribe = tribeOf(game, player.index);
  const type = game.rules.buildings[tribe.headquarters];
  for (const near of lattice.disc(lattice.neighbour(node, SOUTH_EAST), 1)) {
    if (ground.occupants[near] >= Occupant.plant) setObject(game, near, NONE);
  }
  const headquarters = createBuilding(game, player.index, type, node) as Warehouse;
  openBuilding(game, headquarters);
  player.start = node;
  for (const { good, count } of game.state.scenario?.stocks[player.index] ?? tribe.stock) {
    player.ledger.granted[good] += count;
    addToStock(game, headquarters, good, count);
  }
  return headquarters;
}
