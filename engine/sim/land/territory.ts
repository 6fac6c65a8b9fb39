import { NONE } from '../../map/lattice';
import { destroyBuilding } from '../economy/demolition';
import { type Game, typeOf } from '../game';
import { areEnemies } from '../military/fighters';
import { notify } from '../notices';
import type { Building } from '../state';
import { all } from '../store';
import { removeFlag } from '../transport/flags';
import { removeRoad } from '../transport/roads';
import { updateHoldings } from './holdings';
import { buildingAt, flagAt, roadAt } from './structures';
import { updateSight } from './vision';

/** A new claim takes only land that is free: what is held stays held until it is fought over. */
export function claimLand(game: Game, building: Building): void {
  const { territory } = typeOf(game, building).entry;
  building.claims = true;
  for (const node of game.lattice.disc(building.node, territory)) {
    if (game.state.owners[node] === NONE) setOwner(game, node, building.owner);
  }
  updateSight(game, building);
  notify(game, building.owner, 'landGained', building.node);
}

/**
 * Hands each node around a place to the nearest building that covers it. Unless an enemy contests it, its owner
 * keeps it while any of that player's buildings covers it. What stands on lost land is destroyed.
 */
export function redrawBorders(
  game: Game,
  centre: number,
  radius: number,
  mode: 'vacated' | 'contested' = 'vacated',
): void {
  const { state, lattice } = game;
  const reachOf = (building: Building): number => typeOf(game, building).entry.territory;
  const claimants = all(state.buildings).filter(
    (building) => building.claims && lattice.distance(building.node, centre) <= radius + reachOf(building),
  );
  const changed = lattice.disc(centre, radius).filter((node) => {
    let owner = NONE;
    let nearest = Infinity;
    let isCovered = false;
    for (const claimant of claimants) {
      const distance = lattice.distance(claimant.node, node);
      if (distance > reachOf(claimant)) continue;
      isCovered ||= claimant.owner === state.owners[node];
      if (distance < nearest) [owner, nearest] = [claimant.owner, distance];
    }
    if (isCovered && (mode === 'vacated' || !areEnemies(game, owner, state.owners[node]))) return false;
    return setOwner(game, node, owner);
  });
  for (const node of changed) clearForeignStructure(game, node);
}

/** False if it was that player's already. Whatever stands there stays. */
export function setOwner({ state, holdings, lattice }: Game, node: number, owner: number): boolean {
  const previous = state.owners[node];
  if (previous === owner) return false;
  if (previous !== NONE) state.players[previous].land--;
  if (owner !== NONE) state.players[owner].land++;
  state.owners[node] = owner;
  updateHoldings(holdings, state.owners, lattice, node);
  return true;
}

function clearForeignStructure(game: Game, node: number): void {
  const owner = game.state.owners[node];
  const building = buildingAt(game, node);
  if (building && building.owner !== owner) destroyBuilding(game, building);
  const flag = flagAt(game, node);
  if (flag && flag.owner !== owner) removeFlag(game, flag);
  const road = roadAt(game, node);
  if (road && road.owner !== owner) removeRoad(game, road);
}
