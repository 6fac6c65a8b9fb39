import { NONE } from '../../map/lattice';
import { type Game, isFinished, typeOf } from '../../sim/game';
import { buildingAt } from '../../sim/land/structures';
import { healthPercent } from '../../sim/military/fighters';
import type { Building, Flag, RememberedBuilding, Road, Task, Unit } from '../../sim/state';
import { get } from '../../sim/store';
import { type Fall, UNIT_ACTIONS, type UnitAction } from './scene-types';

// Each record as the numbers that `Scene` reads back, in the same order. Empty for what cannot be seen.

export function flagValues({ state }: Game, { node, owner, wares }: Flag): number[] {
  return [node, owner, ...wares.map((id) => get(state.wares, id).good)];
}

export function roadValues(_: Game, { owner, paved, path }: Road): number[] {
  return [owner, Number(paved), ...path];
}

export function builtPercent(building: Building): number {
  const { cost, unbuilt } = building;
  return isFinished(building) ? 100 : Math.floor(((cost - unbuilt) * 100) / cost);
}

export const wallHealthPercent = (game: Game, building: Building): number =>
  Math.ceil(100 - (building.damage * 100) / typeOf(game, building).entry.health);

export function buildingValues(game: Game, building: Building): number[] {
  const { node, owner, type, rotation } = building;
  const progress = builtPercent(building);
  const soldiers = building.soldiers.filter((id) => get(game.state.units, id).task === 'inside').length;
  const health = wallHealthPercent(game, building);
  const working = Number(building.recipe !== NONE);
  return [
    node,
    owner,
    type,
    rotation,
    progress,
    working,
    soldiers,
    health,
    building.shotAt,
    building.shotNode,
  ];
}

export function rememberedValues(
  node: number,
  { owner, type, rotation, finished }: RememberedBuilding,
): number[] {
  return [node, owner, type, rotation, finished ? 100 : 0, 0, 0, 100, NONE, NONE];
}

export function fallOf({ state }: Game, building: Building): Fall {
  const { node, owner, type, rotation } = building;
  return { node, owner, type, rotation, progress: builtPercent(building), time: state.time };
}

/** A bare plot leaves no ruin, and a new site clears one away. */
export function ruinValues(game: Game, { node, owner, type, rotation, progress, time }: Fall): number[] {
  const heir = buildingAt(game, node);
  const isCaptured = heir !== null && isFinished(heir) && heir.owner !== owner;
  return progress === 0 || (heir && !isCaptured)
    ? []
    : [owner, type, rotation, progress, time, Number(isCaptured)];
}

const ACTIONS: Partial<Record<Task, UnitAction>> = {
  work: 'work',
  fight: 'fight',
  breach: 'fight',
  cast: 'cast',
  heal: 'heal',
};

export function unitValues(game: Game, unit: Unit): number[] {
  const { owner, task, from, to, departs, arrives, path } = unit;
  if (task === 'inside') return [];
  const home = task === 'work' || task === 'build' ? get(game.state.buildings, unit.home) : null;
  const action = ACTIONS[task] ?? (home?.idle === 'none' ? 'build' : 'walk');
  const facing = !home ? unit.facing : task === 'work' ? home.target : home.node;
  const type = unit.good - game.rules.content.wares.length;
  return [
    owner,
    type,
    loadOf(game, unit),
    UNIT_ACTIONS.indexOf(action),
    facing,
    healthPercent(game, unit),
    from,
    to,
    departs,
    arrives,
    ...path,
  ];
}

/** A worker who comes back from the map is shown with what the next step will make of it. */
function loadOf(game: Game, unit: Unit): number {
  if (unit.ware !== NONE) return get(game.state.wares, unit.ware).good;
  if (unit.task !== 'comeBack') return NONE;
  const home = get(game.state.buildings, unit.home);
  const next = typeOf(game, home).recipes[home.recipe].steps.at(home.step);
  const good = next?.kind === 'produce' ? next.outputs.at(0)?.good : undefined;
  return good === undefined || game.rules.goods[good].worker ? NONE : good;
}
