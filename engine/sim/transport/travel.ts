import { NONE } from '../../map/lattice';
import { nearestAccepting } from '../economy/warehouses';
import type { Game } from '../game';
import { flagAt } from '../land/structures';
import type { Building, Unit } from '../state';
import { get } from '../store';
import { loseUnit, nodeOf, walk } from '../units';
import { otherFlag } from './road-ends';
import { loseWare, setGoal } from './wares';

/** The nodes along the roads from a flag into a warehouse that it is connected to. */
export function pathToWarehouse(game: Game, from: number, warehouse: Building): number[] {
  const { flags, roads } = game.state;
  const graph = game.graphs[warehouse.owner];
  let flag = get(flags, from);
  const path = [flag.node];
  while (flag.id !== warehouse.flag) {
    const road = get(roads, flag.roads[graph.nextHop(flag.id, warehouse.flag)]);
    const forward = road.flag0 === flag.id;
    const last = road.path.length - 1;
    for (let step = 1; step <= last; step++) path.push(road.path[forward ? step : last - step]);
    flag = get(flags, otherFlag(road, flag.id));
  }
  path.push(warehouse.node);
  return path;
}

/**
 * Sends a unit that belongs nowhere to a warehouse: across country to a connected flag, then by road.
 * With no such flag in reach it is lost, with whatever it carries.
 */
export function sendHome(game: Game, unit: Unit): void {
  const { state, search } = game;
  const player = state.players[unit.owner];
  const ware = unit.ware === NONE ? null : get(state.wares, unit.ware);
  const warehouseFrom = (node: number): Building | null => {
    const flag = flagAt(game, node);
    return flag?.owner === unit.owner ? nearestAccepting(game, player, unit.good, flag.id) : null;
  };
  const reach = player.warehouses.length > 0 ? game.settings.transport.STRAY_STEPS : 0;
  const entry = search.find(nodeOf(game, unit), reach, (node) => warehouseFrom(node) !== null);
  const warehouse = entry === NONE ? null : warehouseFrom(entry);
  if (!warehouse) {
    if (ware) loseWare(game, ware);
    loseUnit(game, unit);
    return;
  }
  if (ware) {
    setGoal(game, ware, null);
    ware.called = false;
  }
  unit.role = 'stock';
  unit.home = warehouse.id;
  unit.road = NONE;
  const byRoad = pathToWarehouse(game, game.structures[entry], warehouse);
  walk(game, unit, 'travel', [...search.pathTo(entry), ...byRoad.slice(1)]);
}
