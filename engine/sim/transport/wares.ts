import { NONE } from '../../map/lattice';
import { inputFor } from '../economy/demand';
import { receive } from '../economy/buildings';
import type { Game } from '../game';
import type { Building, Ware } from '../state';
import { add, get, nextId, remove } from '../store';

export function createWare(game: Game, owner: number, good: number): Ware {
  const { wares } = game.state;
  return add(wares, { id: nextId(wares), good, owner, goal: NONE, direction: NONE, called: false });
}

export function setGoal(game: Game, ware: Ware, goal: Building | null): void {
  if (ware.goal === (goal ? goal.id : NONE)) return;
  if (ware.goal !== NONE) expect(get(game.state.buildings, ware.goal), ware.good, -1);
  ware.goal = goal ? goal.id : NONE;
  if (goal) expect(goal, ware.good, 1);
}

/** Changes how many of a good a building counts as coming. */
export function expect(building: Building, good: number, change: number): void {
  if (building.storage) building.storage.coming[good] += change;
  else inputFor(building, good).coming += change;
}

/** The ware enters its goal, and from then on is only a count. */
export function deliver(game: Game, ware: Ware): void {
  const goal = get(game.state.buildings, ware.goal);
  expect(goal, ware.good, -1);
  remove(game.state.wares, ware.id);
  receive(game, goal, ware.good);
}

/** The caller has taken it from where it lay, and has its owner's wares rerouted. */
export function loseWare(game: Game, ware: Ware): void {
  setGoal(game, ware, null);
  game.state.players[ware.owner].ledger.lost[ware.good]++;
  remove(game.state.wares, ware.id);
}
