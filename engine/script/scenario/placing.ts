import { planRoad } from '../../ai/road-planning';
import { spaceAt, spaceHolds } from '../../map/build-space';
import { NONE } from '../../map/lattice';
import type { BuildingType } from '../../mod/rule-types';
import type { ACTIONS } from '../../mod/schema/scenario-actions';
import { typesOf } from '../../mod/tribe-types';
import type { Refusal } from '../../sim/commands/command';
import { execute } from '../../sim/commands/execute';
import { createBuilding, openBuilding } from '../../sim/economy/buildings';
import { startConstruction } from '../../sim/economy/construction';
import { type Game, isFinished, isWall, tribeOf, typeOf } from '../../sim/game';
import { buildingRefusal, flagRefusal, footprint, SPACE_FOR, takesRoad } from '../../sim/land/placement';
import { flagAt } from '../../sim/land/structures';
import { grantGuard } from '../../sim/military/garrison';
import type { Building, Player } from '../../sim/state';
import { get } from '../../sim/store';
import type { Fields } from './conditions';
import { Misuse, type Stage } from './stage';

/** A building, its flag and the ring that keeps both off the border. */
const CLAIM_CLEARANCE = 2;
const MAX_ROAD_STEPS = 200;

export function placeBuilding(stage: Stage, fields: Fields<typeof ACTIONS.placeBuilding>): Building | string {
  const { game } = stage;
  const player = stage.player(fields.player);
  const type = stage.building(fields.building);
  const tribe = tribeOf(game, player.index);
  if (!typesOf(game.rules, tribe).includes(type))
    throw new Misuse(`the tribe "${tribe.entry.id}" has no building "${fields.building}"`);
  const rank = rankOf(stage, player.index, fields.rank);
  if (player.defeated) return 'that player is defeated';

  const refusalAt = (node: number): Refusal => plotRefusal(game, player, type, fields, node);
  const nodes = stage.nodes(fields.at, fields.radius);
  const node = nodes.find((candidate) => refusalAt(candidate) === null);
  if (node === undefined) return refusalAt(nodes[0]) ?? '';

  const building = createBuilding(game, player.index, type, node);
  building.rotation = fields.rotation;
  if (fields.finished) openBuilding(game, building);
  else startConstruction(game, building, type.cost);
  addSoldiers(game, building, rank, fields.soldiers);
  return building;
}

export function plotRefusal(
  game: Game,
  player: Player,
  type: BuildingType,
  { finished, soldiers }: { finished: boolean; soldiers: number },
  node: number,
): Refusal {
  const { territory, garrison, storage } = type.entry;
  const claims = finished && territory > CLAIM_CLEARANCE && (garrison === 0 || storage || soldiers > 0);
  return claims ? claimRefusal(game, player, type, node) : buildingRefusal(game, player.index, type, node);
}

/** What claims land by itself can stand where nobody holds any. */
function claimRefusal(game: Game, player: Player, type: BuildingType, node: number): Refusal {
  const refusal = buildingRefusal(game, player.index, type, node);
  const { size, builtOn } = type.entry;
  if (refusal === null || size === 'wall' || builtOn) return refusal;
  if (!spaceHolds(spaceAt(game.ground, node), SPACE_FOR[size]))
    return `there is no room for a ${size} building here`;
  const around = footprint(game, type, node).flatMap((part) => game.lattice.disc(part, CLAIM_CLEARANCE));
  return around.every((near) => [NONE, player.index].includes(game.state.owners[near]))
    ? null
    : "that is too close to another player's land";
}

export function rankOf(stage: Stage, player: number, id: string | undefined): number {
  const { soldier, entry } = tribeOf(stage.game, player);
  const rank = id === undefined ? soldier : stage.good(id);
  if (stage.game.rules.goods[soldier].standIns.includes(rank)) return rank;
  throw new Misuse(`"${id}" is no soldier of the tribe "${entry.id}"`);
}

/** Gives how many found a place. */
export function addSoldiers(game: Game, building: Building, rank: number, wanted: number): number {
  const room = isFinished(building) ? typeOf(game, building).entry.garrison - building.soldiers.length : 0;
  const count = Math.min(wanted, room);
  building.soldiersWanted = Math.max(building.soldiersWanted, building.soldiers.length + count);
  for (let placed = 0; placed < count; placed++) grantGuard(game, building, rank);
  return count;
}

export function connect(game: Game, building: Building): Refusal {
  if (isWall(game, building)) return null;
  const { owner, flag } = building;
  const path = planRoad(game, game.state.players[owner], get(game.state.flags, flag).node, MAX_ROAD_STEPS);
  if (!path) return 'no road can join it to a warehouse';
  return path.length === 0 ? null : execute(game, owner, { type: 'buildRoad', path });
}

export function placeRoad(stage: Stage, fields: Fields<typeof ACTIONS.placeRoad>): Refusal {
  const { game } = stage;
  const { index } = stage.player(fields.player);
  const [first, ...stops] = fields.path.map((place) => stage.node(place));
  const path = [first];
  for (const stop of stops) {
    const passes = (node: number): boolean => takesRoad(game, index, node) && !path.includes(node);
    if (game.search.find(path[path.length - 1], MAX_ROAD_STEPS, (node) => node === stop, passes) === NONE)
      return `no road can reach [${game.lattice.x(stop)}, ${game.lattice.y(stop)}]`;
    path.push(...game.search.pathTo(stop).slice(1));
  }
  const lacksFlag = !flagAt(game, first);
  const refusal = lacksFlag ? flagRefusal(game, index, first) : null;
  if (refusal) return refusal;
  if (lacksFlag) execute(game, index, { type: 'placeFlag', node: first });
  return execute(game, index, { type: 'buildRoad', path });
}
