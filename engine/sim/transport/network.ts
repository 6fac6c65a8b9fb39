import { NONE } from '../../map/lattice';
import { requestHiring } from '../economy/hiring';
import { emptyOutbox } from '../economy/outbox';
import { clearOutAll, warehouseOf } from '../economy/warehouses';
import { Due, NO_TICKET, schedule } from '../events';
import type { Game } from '../game';
import { resupplyWalls } from '../military/walls';
import type { Flag, Player } from '../state';
import { drop, get } from '../store';
import { wakeRoadsAt } from './carriers';
import { offerRoom, redirect } from './flag-traffic';
import { GO_INSIDE } from './router';
import { deliver } from './wares';

/** All changes of one tick share one pass of rerouting. */
export function networkChanged(game: Game, owner: number): void {
  const player = game.state.players[owner];
  if (player.rerouteTicket === NO_TICKET) player.rerouteTicket = schedule(game, 1, Due.reroute, owner);
}

export function reroute(game: Game, player: Player): void {
  player.rerouteTicket = NO_TICKET;
  resupplyWalls(game, player.index);
  // Spare wares that are under way are offered before any leaves stock.
  player.sated.fill(0);
  steerAnew(game, player);
  for (let good = 0; good < game.rules.content.wares.length; good++) game.router.balance(game, player, good);
  for (const id of player.warehouses) clearOutAll(game, warehouseOf(game, id));
  requestHiring(game, player.index);
}

/** Enough when only the costs of roads have changed. */
export function steerAnew(game: Game, player: Player): void {
  game.router.roadsChanged?.(game, player);
  for (const id of player.flags) {
    const flag = get(game.state.flags, id);
    if (flag.wares.length > 0) rerouteFlag(game, flag);
  }
  emptyOutboxes(game, player);
}

/** Wares with nowhere to go wait for no event of their own, so they are looked at now and then. */
export function retryStranded(game: Game, player: Player): void {
  const { flags, wares } = game.state;
  const isStranded = (id: number): boolean => get(wares, id).direction === NONE;
  for (const id of player.flags) {
    const flag = get(flags, id);
    if (flag.wares.length > 0 && flag.wares.some(isStranded)) rerouteFlag(game, flag);
  }
  emptyOutboxes(game, player);
}

function emptyOutboxes(game: Game, player: Player): void {
  for (const id of player.buildings) {
    const building = get(game.state.buildings, id);
    if (building.outbox.length > 0) emptyOutbox(game, building);
  }
}

/** Asks the router again about every ware on a flag. */
function rerouteFlag(game: Game, flag: Flag): void {
  const { state } = game;
  let changed = false;
  for (const id of flag.wares.slice()) {
    const ware = get(state.wares, id);
    const direction = game.router.steer(game, ware, flag);
    if (direction === ware.direction) continue;
    changed = true;
    redirect(game, flag, ware, direction === GO_INSIDE ? NONE : direction);
    if (direction !== GO_INSIDE) continue;
    drop(flag.wares, id);
    deliver(game, ware);
  }
  if (changed) wakeRoadsAt(game, flag);
  offerRoom(game, flag);
}
