import { NONE } from '../../map/lattice';
import { requestHiring } from '../economy/hiring';
import { emptyOutbox } from '../economy/outbox';
import { Due, NO_TICKET, schedule } from '../events';
import type { Game } from '../game';
import type { Flag, Player } from '../state';
import { drop, get } from '../store';
import { wakeRoad } from './carriers';
import { offerRoom } from './flag-traffic';
import { GO_INSIDE } from './router';
import { deliver } from './wares';

/** All changes of one tick share one pass of rerouting. */
export function networkChanged(game: Game, owner: number): void {
  const player = game.state.players[owner];
  if (player.rerouteTicket === NO_TICKET) player.rerouteTicket = schedule(game, 1, Due.reroute, owner);
}

export function reroute(game: Game, player: Player): void {
  const { state } = game;
  player.rerouteTicket = NO_TICKET;
  for (const id of player.flags) {
    const flag = get(state.flags, id);
    if (flag.wares.length > 0) rerouteFlag(game, flag);
  }
  for (const id of player.buildings) {
    const building = get(state.buildings, id);
    if (building.outbox.length > 0) emptyOutbox(game, building);
  }
  for (let good = 0; good < game.rules.content.wares.length; good++) game.router.balance(game, player, good);
  requestHiring(game, player.index);
}

/** Asks the router again about every ware on a flag. */
export function rerouteFlag(game: Game, flag: Flag): void {
  const { state } = game;
  let changed = false;
  for (const id of flag.wares.slice()) {
    const ware = get(state.wares, id);
    const direction = game.router.steer(game, ware, flag);
    if (direction === ware.direction) continue;
    changed = true;
    ware.direction = direction === GO_INSIDE ? NONE : direction;
    if (direction !== GO_INSIDE) continue;
    drop(flag.wares, id);
    deliver(game, ware);
  }
  if (changed) for (const road of flag.roads) if (road !== NONE) wakeRoad(game, get(state.roads, road));
  offerRoom(game, flag);
}
