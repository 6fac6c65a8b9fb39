import { BUILDING_SIZES } from '../../mod/schema/building';
import type { BuildingType } from '../../mod/rule-types';
import { createBuilding, openBuilding } from '../economy/buildings';
import { destroyBuilding } from '../economy/demolition';
import { NO_TICKET } from '../events';
import { type Game, isFinished, tribeOf, typeOf } from '../game';
import { redrawBorders } from '../land/territory';
import { notify } from '../notices';
import { disbandRovers } from '../scouting/rovers';
import type { Building, Player, Unit } from '../state';
import { all, get } from '../store';
import { removeFlag } from '../transport/flags';
import { loseUnit } from '../units';
import { discharge } from './fighters';
import { goHome } from './marching';

/** An attacker stands at an undefended door. He moves in, or burns what his tribe has no use for. */
export function capture(game: Game, building: Building, victor: Unit): void {
  const { node, rotation } = building;
  const reach = typeOf(game, building).entry.territory;
  const type = outpostInPlaceOf(game, building, victor.owner);
  notify(game, victor.owner, 'captured', node);
  if (!type) {
    destroyBuilding(game, building, 'lost');
    goHome(game, victor);
    return;
  }
  // The borders are drawn once, with the new owner in place.
  building.claims = false;
  destroyBuilding(game, building, 'lost');
  removeFlag(game, get(game.state.flags, building.flag));
  const outpost = createBuilding(game, victor.owner, type, node);
  outpost.rotation = rotation;
  outpost.claims = true;
  openBuilding(game, outpost);
  goHome(game, victor);
  redrawBorders(game, node, type.entry.territory, 'contested');
  if (reach > type.entry.territory) redrawBorders(game, node, reach);
}

/** The same type if the tribe has it, and otherwise its widest-reaching outpost that fits the plot. Null if it burns. */
export function outpostInPlaceOf(game: Game, building: Building, owner: number): BuildingType | null {
  if (building.storage || !isFinished(building)) return null;
  const taken = typeOf(game, building);
  const own = new Set(tribeOf(game, owner).buildings.map((index) => game.rules.buildings[index]));
  for (const { upgrade } of own) if (upgrade) own.add(game.rules.buildings[upgrade.to]);
  const rank = ({ entry }: BuildingType): number => BUILDING_SIZES.indexOf(entry.size);
  const fits = (type: BuildingType): boolean =>
    taken.entry.size === 'mine' ? type.entry.size === 'mine' : rank(type) <= rank(taken);
  const outposts = [...own]
    .filter(
      (type) => fits(type) && type.entry.garrison > 0 && type.entry.territory > 0 && !type.entry.storage,
    )
    .sort((a, b) => b.entry.territory - a.entry.territory);
  return outposts.includes(taken) ? taken : (outposts.at(0) ?? null);
}

/** Falls due just after a player's last warehouse has gone. Everything else of theirs goes too. */
export function defeat(game: Game, player: Player): void {
  const { state } = game;
  if (player.defeated || player.warehouses.length > 0) return;
  player.defeated = true;
  if (player.agent) {
    player.agent.ticket = NO_TICKET;
    player.agent.wakesOn = [];
  }
  disbandRovers(game, player);
  while (player.flags.length > 0) removeFlag(game, get(state.flags, player.flags[0]));
  for (const unit of all(state.units)) {
    if (unit.owner !== player.index) continue;
    discharge(game, unit);
    loseUnit(game, unit);
  }
  for (const { index } of state.players) notify(game, index, 'defeated', player.start);
}
