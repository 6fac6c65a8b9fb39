import { NONE } from '../../map/lattice';
import { inputFor, wants } from '../economy/demand';
import { nearestStocked, nearestWarehouse } from '../economy/warehouses';
import { type Game, isFinished } from '../game';
import { type Building, type Road, StoragePolicy } from '../state';
import { all, get } from '../store';
import { endOf } from '../transport/carriers';
import { hasRoom, waitingAtEnd } from '../transport/flag-traffic';
import { carriersOf, directionAtEnd, flagAtEnd } from '../transport/road-ends';

/** Carriers who sleep through work that they could do. */
export function carrierFaults(game: Game): string[] {
  const { flags, units, roads, wares } = game.state;
  const faultsOn = (road: Road): string[] => {
    const carriers = carriersOf(road).map((id) => get(units, id));
    const waitingAt = (end: number): number =>
      get(flags, flagAtEnd(road, end)).wares.filter(
        (id) => get(wares, id).direction === directionAtEnd(road, end),
      ).length;
    const faults: string[] = [];
    if ([0, 1].some((end) => waitingAt(end) !== waitingAtEnd(game, road, end)))
      faults.push(`the count of wares that wait for road ${road.id} is wrong`);
    if (carriers.length > (road.paved ? 2 : 1)) faults.push(`road ${road.id} has too many carriers`);
    if (
      carriers.length > 0 &&
      carriers.every(({ task }) => task === 'idle') &&
      waitingAt(0) + waitingAt(1) > 0
    )
      faults.push(`wares wait for road ${road.id}, whose carriers are idle`);
    for (const carrier of carriers.filter(({ task }) => task === 'blocked')) {
      const flag = get(flags, flagAtEnd(road, endOf(carrier)));
      if (!flag.queue.includes(carrier.id)) faults.push(`carrier ${carrier.id} waits in no queue`);
      if (hasRoom(game, flag)) faults.push(`carrier ${carrier.id} waits at a flag with room`);
    }
    return faults;
  };
  return all(roads).flatMap(faultsOn);
}

/** What could be delivered or built, and is not yet. */
export function undelivered(game: Game): string[] {
  const { state, rules } = game;
  const hasStore = (owner: number, flag: number): boolean =>
    nearestWarehouse(game, state.players[owner], flag, () => true) !== null;
  const openAt = (building: Building): string[] => {
    const { id, owner, flag, inputs, outbox, storage } = building;
    const player = state.players[owner];
    const open = inputs
      .filter(({ good }) => !rules.goods[good].worker && wants(game, building, inputFor(building, good)))
      .filter(({ good }) => nearestStocked(game, player, good, flag))
      .map(({ good }) => `building ${id} wants ${rules.goods[good].id}, which is in stock`);
    if (outbox.length > 0) open.push(`wares wait in building ${id}`);
    if (!isFinished(building) && !building.paused && inputs.every(({ held, capacity }) => held === capacity))
      open.push(`site ${id} has all its wares`);
    storage?.policies.forEach((policy, good) => {
      if (policy !== StoragePolicy.clear || storage.stock[good] <= storage.wanted[good]) return;
      if (nearestWarehouse(game, player, flag, ({ policies }) => policies[good] === StoragePolicy.accept))
        open.push(`warehouse ${id} keeps ${rules.goods[good].id}`);
    });
    return open;
  };
  return [
    ...all(state.buildings)
      .filter(({ owner, flag }) => hasStore(owner, flag))
      .flatMap(openAt),
    ...all(state.flags)
      .filter(({ id, owner, wares }) => wares.length > 0 && hasStore(owner, id))
      .map(({ id }) => `wares lie on flag ${id}`),
    ...all(state.roads)
      .filter(({ owner, flag0 }) => hasStore(owner, flag0))
      .filter(
        (road) => road.carrier === NONE || carriersOf(road).some((id) => get(state.units, id).ware !== NONE),
      )
      .map(({ id }) => `road ${id} has no carrier, or a loaded one`),
  ];
}
