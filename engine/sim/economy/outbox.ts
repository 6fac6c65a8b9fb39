import { NONE } from '../../map/lattice';
import { Due, NO_TICKET, schedule } from '../events';
import type { Game } from '../game';
import type { Building } from '../state';
import { get, removeAt } from '../store';
import { seconds } from '../time';
import { hasRoom, putOnFlag } from '../transport/flag-traffic';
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
  while (building.outbox.length > 0 && sendOut(game, building, 0));
  if (building.outbox.length === 0 && building.idle === 'outputBlocked') wakeBuilding(game, building);
}

export function dispatchNext(game: Game, warehouse: Building): void {
  const { wares, players } = game.state;
  const { ranks } = players[warehouse.owner];
  const rankAt = (position: number): number => ranks[get(wares, warehouse.outbox[position]).good];
  let first = 0;
  for (let position = 1; position < warehouse.outbox.length; position++) {
    if (rankAt(position) < rankAt(first)) first = position;
  }
  warehouse.ticket = NO_TICKET;
  if (warehouse.outbox.length > 0 && sendOut(game, warehouse, first) && warehouse.outbox.length > 0) {
    emptyOutbox(game, warehouse);
  }
}

/** A ware with nowhere to go stays inside, where it blocks nobody else. */
function sendOut(game: Game, building: Building, position: number): boolean {
  const flag = get(game.state.flags, building.flag);
  if (!hasRoom(game, flag)) return false;
  const ware = get(game.state.wares, building.outbox[position]);
  const direction = game.router.steer(game, ware, flag);
  if (direction === NONE) return false;
  removeAt(building.outbox, position);
  if (direction === GO_INSIDE) deliver(game, ware);
  else putOnFlag(game, flag, ware, direction);
  return true;
}
