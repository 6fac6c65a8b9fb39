import { wakeBuilding } from '../../sim/economy/recipes';
import { type Game, isFinished, typeOf } from '../../sim/game';
import { fighterType } from '../../sim/military/fighters';
import { all } from '../../sim/store';
import { networkChanged } from '../../sim/transport/network';
import { walkingTicks } from '../../sim/units';

/**
 * Brings the numbers that the state has copied from the rules up to those of `game`. What has begun ends as it began:
 * a site keeps its cost, and a walk its pace. Where no such number has changed, the state stays as it is.
 */
export function adaptState(game: Game, old: Pick<Game, 'rules' | 'settings'>): void {
  const { state, rules, settings } = game;
  for (const player of state.players) {
    // What a player has set by hand stays.
    for (const { index, targetStock } of rules.goods)
      if (player.targetStocks[index] === old.rules.goods[index].targetStock)
        player.targetStocks[index] = targetStock;
    if (player.soldierShare === old.settings.economy.SOLDIER_SHARE)
      player.soldierShare = settings.economy.SOLDIER_SHARE;
  }

  if (settings.stepTicks.join() !== old.settings.stepTicks.join()) {
    for (const road of all(state.roads)) {
      road.ticks0 = walkingTicks(game, road.path);
      road.ticks1 = walkingTicks(game, road.path.toReversed());
      networkChanged(game, road.owner);
    }
  }

  const worksOtherwise = rules.buildings.map(({ holds, entry }, type) => {
    const was = old.rules.buildings[type];
    return JSON.stringify([holds, entry.recipes]) !== JSON.stringify([was.holds, was.entry.recipes]);
  });
  for (const building of all(state.buildings)) {
    const { holds, entry } = typeOf(game, building);
    building.damage = Math.min(building.damage, entry.health - 1);
    if (!worksOtherwise[building.type] || !isFinished(building)) continue;
    for (const input of building.inputs)
      input.capacity = holds.find(({ good }) => good === input.good)?.count ?? input.capacity;
    wakeBuilding(game, building);
    networkChanged(game, building.owner);
  }

  for (const unit of all(state.units))
    if (unit.wounds > 0) unit.wounds = Math.min(unit.wounds, fighterType(game, unit.good).health - 1);
}
