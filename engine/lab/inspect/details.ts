import { goodsOf } from '../../ai/tribe-info';
import { typesOf } from '../../mod/tribe-types';
import { NONE } from '../../map/lattice';
import { productivity } from '../../sim/economy/productivity';
import { type Game, isFinished, isWall, tribeOf, typeOf } from '../../sim/game';
import { healthPercent } from '../../sim/military/fighters';
import type { Building, Flag, Road } from '../../sim/state';
import { get } from '../../sim/store';
import { waitingFor } from '../../sim/transport/flag-traffic';
import { carrierCount, carriersOf } from '../../sim/transport/road-ends';
import { builtPercent, wallHealthPercent } from '../view/record-values';
import type { BuildingDetails, FlagDetails, Person, RoadDetails } from './place-types';
import { isConnected, statusOf } from './status';
import { tagOf } from './ware-tags';

/** The wares and people that a player's tribe deals in, wares first. */
export function goodsOfPlayer(game: Game, player: number): number[] {
  const tribe = tribeOf(game, player);
  return goodsOf(game.rules, tribe, typesOf(game.rules, tribe)).sort((a, b) => a - b);
}

function personOf(game: Game, id: number, post = NONE): Person {
  if (id === NONE) return { good: post, where: 'vacant', experience: 0, health: 100 };
  const unit = get(game.state.units, id);
  const { good, task, experience } = unit;
  return {
    good,
    where: task === 'travel' ? 'coming' : 'there',
    experience,
    health: healthPercent(game, unit),
  };
}

export function buildingDetails(game: Game, building: Building): BuildingDetails {
  const { owner, paused, priority, soldiersWanted, storage } = building;
  const type = typeOf(game, building);
  const finished = isFinished(building);
  return {
    status: statusOf(game, building),
    progress: finished ? null : builtPercent(building),
    productivity:
      finished && type.recipes.length > 0 && !building.claims ? productivity(game, building) : null,
    health: finished && isWall(game, building) ? wallHealthPercent(game, building) : null,
    paused,
    priority,
    inputs: building.inputs
      .filter(({ capacity }) => capacity > 0)
      .map(({ good, held, coming, capacity }) => ({ good, held, coming, capacity })),
    crew: finished
      ? building.crew.map((id, post) => personOf(game, id, type.crew[post]))
      : [personOf(game, building.builder, tribeOf(game, owner).builder)],
    soldiers: building.soldiers.map((id) => personOf(game, id)),
    soldiersWanted,
    storage:
      storage &&
      goodsOfPlayer(game, owner).map((good) => ({
        good,
        stock: storage.stock[good],
        policy: storage.policies[good],
      })),
  };
}

export function flagDetails(game: Game, flag: Flag): FlagDetails {
  const { wares, buildings } = game.state;
  return {
    capacity: game.settings.transport.FLAG_CAPACITY,
    connected: isConnected(game, flag.owner, flag.id),
    wares: flag.wares.map((id) => {
      const ware = get(wares, id);
      const { good, goal, direction } = ware;
      const to = goal === NONE ? null : get(buildings, goal);
      return {
        tag: tagOf(ware),
        good,
        goal: to && { node: to.node, type: to.type },
        hasWay: direction !== NONE,
      };
    }),
  };
}

export function roadDetails(game: Game, road: Road): RoadDetails {
  const { units, wares, time } = game.state;
  const span = (time - road.busySince) * Math.max(1, carrierCount(road));
  return {
    steps: road.path.length - 1,
    carriers: carriersOf(road).map((id) => {
      const { ware } = get(units, id);
      return { ...personOf(game, id), load: ware === NONE ? NONE : get(wares, ware).good };
    }),
    // A new road has no full span to look back on.
    load: road.load || Math.min(100, Math.floor((road.busyTicks * 100) / Math.max(1, span))),
    pavesAt: game.settings.transport.PAVING_PERCENT,
    paved: road.paved,
    congestion: road.congestion,
    waiting: waitingFor(game, road),
  };
}
