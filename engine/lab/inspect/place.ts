import { NONE, rightTriangle } from '../../map/lattice';
import { type Game, typeOf } from '../../sim/game';
import { buildingRefusal, flagRefusal } from '../../sim/land/placement';
import { buildingAt, flagAt, roadAt } from '../../sim/land/structures';
import { hasExplored, knownAmount, knownObject, knownOwner, recollectionOf } from '../../sim/land/vision';
import { areEnemies } from '../../sim/military/fighters';
import { prospectAt } from '../../sim/military/targets';
import { isShown } from '../view/fog';
import { buildingDetails, flagDetails, roadDetails } from './details';
import type { Place } from './place-types';
import { reachAround } from './plans';
import { allowedTypes } from './realm';

type Finding = Pick<Place, 'node' | 'owner' | 'occupier' | 'outline'>;

/** What a player knows of a node, or with null all that there is to know. */
export function inspectPlace(game: Game, viewer: number | null, node: number): Place {
  const found = structureAt(game, viewer, node) ?? groundAt(game, viewer, node);
  if (viewer === null) return { ...found, buildable: [], takesFlag: false, prospect: null };
  const prospect = prospectAt(game, viewer, node);
  return {
    ...found,
    buildable: allowedTypes(game, viewer).filter(
      (type) => !buildingRefusal(game, viewer, game.rules.buildings[type], node),
    ),
    takesFlag: !flagRefusal(game, viewer, node),
    prospect: typeof prospect === 'string' ? null : prospect,
  };
}

function structureAt(game: Game, viewer: number | null, node: number): Finding | null {
  const [building, flag, road] = [buildingAt(game, node), flagAt(game, node), roadAt(game, node)];
  const owner = (building ?? flag ?? road)?.owner ?? NONE;
  if (viewer !== null && !isShown(game, viewer, owner, [node])) return rememberedAt(game, viewer, node);
  const isOpen = viewer === null || !areEnemies(game, viewer, owner);
  if (building) {
    const details = isOpen ? buildingDetails(game, building) : null;
    return {
      node: building.node,
      owner,
      occupier: { kind: 'building', type: building.type, details },
      outline: reachAround(game, typeOf(game, building), building.node),
    };
  }
  if (flag) {
    const details = isOpen ? flagDetails(game, flag) : null;
    return { node, owner, occupier: { kind: 'flag', details }, outline: [node] };
  }
  if (!road) return null;
  const details = isOpen ? roadDetails(game, road) : null;
  return { node, owner, occupier: { kind: 'road', details }, outline: isOpen ? road.path : [node] };
}

function rememberedAt(game: Game, viewer: number, node: number): Finding | null {
  const building = recollectionOf(game, viewer).buildings[node];
  if (!building) return null;
  const { owner, type } = building;
  return { node, owner, occupier: { kind: 'building', type, details: null }, outline: [node] };
}

function groundAt(game: Game, viewer: number | null, node: number): Finding {
  const { owners, objects, terrains, resources, amounts } = game.state;
  if (viewer !== null && !hasExplored(game, viewer, node))
    return { node, owner: NONE, occupier: { kind: 'unexplored' }, outline: [node] };
  return {
    node,
    owner: viewer === null ? owners[node] : knownOwner(game, viewer, node),
    occupier: {
      kind: 'ground',
      terrain: terrains[rightTriangle(node)],
      object: viewer === null ? objects[node] : knownObject(game, viewer, node),
      resource: resources[node],
      amount: viewer === null ? amounts[node] : knownAmount(game, viewer, node),
    },
    outline: [node],
  };
}
