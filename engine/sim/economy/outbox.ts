import { NONE } from '../../map/lattice';
import { Due, NO_TICKET, schedule } from '../events';
import type { Game } from '../game';
import type { Building } from '../state';
import { get, removeAt } from '../store';
import { seconds } from '../time';
import { countWaiting, hasRoom, putOnFlag } from '../transport/flag-traffic';
import { GO_INSIDE } from '../transport/router';
import { deliver } from '../transport/wares';
import { wakeBuilding } from './recipes';

/** Moves waiting wares out to the flag as far as there is room. A warehouse takes its time over each. */
export function emptyOutbox(game: Game, building: Building): void {
  if (building.storage) {
    if (building.ticket !== NO_TICKET) return;
    building.ticket = schedule(
      game,
      seconds(game.settings.transport.DISPATCH_SECONDS),
      Due.dispatch,
      building.id,
    );
    return;
  }
  const flag = get(game.state.flags, building.flag);
  while (building.outbox.length > 0 && hasRoom(game, flag)) {
    const direction = game.router.steer(game, get(game.state.wares, building.outbox[0]), flag);
    // A ware with nowhere to go stays inside, where it blocks nobody else.
    if (direction === NONE) break;
    sendOut(game, building, 0, direction);
  }
  if (building.outbox.length === 0 && building.idle === 'outputBlocked') wakeBuilding(game, building);
}

/** Sends the highest ranked ware whose road has a short queue, so that one jam does not hold up the other roads. */
export function dispatchNext(game: Game, warehouse: Building): void {
  const { wares, players, flags } = game.state;
  const { ranks } = players[warehouse.owner];
  const flag = get(flags, warehouse.flag);
  warehouse.ticket = NO_TICKET;
  if (!hasRoom(game, flag)) return;
  let first = NONE;
  let firstRank = Infinity;
  let firstDirection = NONE;
  for (let position = 0; position < warehouse.outbox.length; position++) {
    const ware = get(wares, warehouse.outbox[position]);
    if (ranks[ware.good] >= firstRank) continue;
    const direction = game.router.steer(game, ware, flag);
    if (direction === NONE) continue;
    const queue = direction === GO_INSIDE ? 0 : countWaiting(game, flag.id, direction);
    if (queue >= game.settings.transport.DISPATCH_QUEUE) continue;
    first = position;
    firstRank = ranks[ware.good];
    firstDirection = direction;
  }
  if (first === NONE) return;
  sendOut(game, warehouse, first, firstDirection);
  if (warehouse.outbox.length > 0) emptyOutbox(game, warehouse);
}

function sendOut(game: Game, building: Building, position: number, direction: number): void {
  const ware = get(game.state.wares, building.outbox[position]);
  removeAt(building.outbox, position);
  if (direction === GO_INSIDE) deliver(game, ware);
  else putOnFlag(game, get(game.state.flags, building.flag), ware, direction);
}
