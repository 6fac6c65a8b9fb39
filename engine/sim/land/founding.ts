import { Footing, Occupant } from '../../map/build-space';
import { NONE, SOUTH_EAST } from '../../map/lattice';
import { createBuilding, openBuilding } from '../economy/buildings';
import { setObject } from '../economy/objects';
import { addToStock, type Warehouse } from '../economy/warehouses';
import { type Game, tribeOf } from '../game';
import type { Player } from '../state';
import { footprint } from './placement';
import { redrawBorders } from './territory';

/** Maps from other games have starts that their own rules let pass, so ours may move this far. */
const MAX_START_SHIFT = 4;

/** The nearest node where a headquarters can stand once plants and rocks are cleared, or NONE. */
export function findFoundingSite(game: Game, player: Player, near: number): number {
  const { lattice, ground, structures } = game;
  const type = game.rules.buildings[tribeOf(game, player.index).headquarters];
  const fits = (node: number, least: number): boolean => {
    if (ground.footings[node] < least || ground.footings[node] === Footing.mine) return false;
    const plot = [...footprint(game, type, node), lattice.neighbour(node, SOUTH_EAST)];
    return (
      plot.every((part) => ground.footings[part] !== Footing.blocked) &&
      lattice.disc(node, 4).every((around) => structures[around] === NONE)
    );
  };
  const candidates = lattice.disc(near, MAX_START_SHIFT);
  return (
    candidates.find((node) => fits(node, Footing.building)) ??
    candidates.find((node) => fits(node, Footing.path)) ??
    NONE
  );
}

/** Raises the headquarters with the tribe's starting stock. */
export function found(game: Game, player: Player, node: number): Warehouse {
  const { lattice, ground } = game;
  const tribe = tribeOf(game, player.index);
  const type = game.rules.buildings[tribe.headquarters];
  for (const near of lattice.disc(lattice.neighbour(node, SOUTH_EAST), 1)) {
    if (ground.occupants[near] >= Occupant.plant) setObject(game, near, NONE);
  }
  const headquarters = createBuilding(game, player.index, type, node) as Warehouse;
  openBuilding(game, headquarters);
  // A neighbour who was placed first may have claimed this very spot.
  redrawBorders(game, node, type.entry.territory, 'contested');
  player.start = node;
  for (const { good, count } of tribe.stock) {
    player.ledger.granted[good] += count;
    addToStock(game, headquarters, good, count);
  }
  return headquarters;
}
