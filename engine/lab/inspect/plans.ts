import { planRoad, splitsOf } from '../../ai/road-planning';
import { NONE, SOUTH_EAST } from '../../map/lattice';
import type { BuildingType } from '../../mod/rule-types';
import type { Command, Refusal } from '../../sim/commands/command';
import { type Game, isWall, tribeOf } from '../../sim/game';
import {
  buildingRefusal,
  flagRefusal,
  footprint,
  isInland,
  roadRefusal,
  takesRoad,
} from '../../sim/land/placement';
import { buildingAt, flagAt, roadAt } from '../../sim/land/structures';
import { sees } from '../../sim/land/vision';
import { settlingRefusal } from '../../sim/scouting/nomads';
import { allowedTypes } from './realm';

const MAX_STEPS = 64;
/** Flags along a new road leave no longer stretch than this. */
const LONGEST_STRETCH = 3;

/** What a human is about to do. `from` is NONE until its first node is chosen. */
export type Intent =
  | { kind: 'build'; type: number; rotation: number }
  | { kind: 'wall'; type: number; rotation: number; from: number }
  | { kind: 'flag' }
  | { kind: 'road'; from: number; withFlags: boolean }
  | { kind: 'sendScout'; scout: number }
  | { kind: 'moveWagon' }
  | { kind: 'settle' };

type IntentOf<Kind> = Extract<Intent, { kind: Kind }>;

/** What a click on a node would do. */
export interface Plan {
  commands: Command[];
  refusal: Refusal;
  /** A line and an area to preview. */
  path: number[];
  outline: number[];
  /** The flag or wall piece from which it goes on afterwards, or NONE. */
  goesOnFrom: number;
}

const planOf = (parts: Partial<Plan>): Plan => ({
  commands: [],
  refusal: null,
  path: [],
  outline: [],
  goesOnFrom: NONE,
  ...parts,
});

/** With the node NONE, a road finds its own way to the network. */
export function planFor(game: Game, player: number, intent: Intent, node: number): Plan {
  if (intent.kind === 'road' && intent.from !== NONE) return planRoadTo(game, player, intent, node);
  if (node === NONE) return planOf({ refusal: 'that is off the map' });
  const outline = [node];
  switch (intent.kind) {
    case 'build':
      return planBuilding(game, player, intent, node);
    case 'wall':
      return planWall(game, player, intent, node);
    case 'flag':
      return planFlag(game, player, node);
    case 'road': {
      const start = flagNodeFor(game, node);
      const hasFlag = flagAt(game, start)?.owner === player;
      return {
        ...(hasFlag ? planOf({ outline: [start] }) : planFlag(game, player, node)),
        goesOnFrom: start,
      };
    }
    case 'sendScout':
      return planOf({ commands: [{ type: 'sendScout', scout: intent.scout, node }], outline });
    case 'moveWagon':
      return planOf({ commands: [{ type: 'moveWagon', node }], outline });
    case 'settle':
      return planOf({
        commands: [{ type: 'settle', node }],
        refusal: sees(game, player, node) ? settlingRefusal(game, game.state.players[player], node) : null,
        outline: reachAround(game, game.rules.buildings[tribeOf(game, player).headquarters], node),
      });
  }
}

/** The land that a building claims, works or shoots over, or else its plot. */
export function reachAround(game: Game, type: BuildingType, node: number): number[] {
  const works = type.recipes.flatMap((recipe) => recipe.works);
  const reach = Math.max(
    type.entry.territory,
    type.entry.shoots?.reach ?? 0,
    ...works.map((work) => work.reach),
  );
  return reach > 0
    ? game.lattice.disc(node, reach)
    : footprint(game, type, node).filter((part) => part !== NONE);
}

function planFlag(game: Game, player: number, node: number): Plan {
  const refusal = flagRefusal(game, player, node);
  return planOf({ commands: [{ type: 'placeFlag', node }], refusal, outline: [node] });
}

function planBuilding(game: Game, player: number, intent: IntentOf<'build' | 'wall'>, node: number): Plan {
  const { lattice } = game;
  const type = game.rules.buildings[intent.type];
  const refusal = buildingRefusal(game, player, type, node);
  if (refusal) return planOf({ refusal, outline: [node] });
  const { rotation } = intent;
  const plan = planOf({
    commands: [{ type: 'build', building: type.entry.id, node, rotation }],
    outline: reachAround(game, type, node),
  });
  if (type.entry.size === 'wall') return plan;
  const door = lattice.neighbour(node, SOUTH_EAST);
  const isJoined = planRoad(game, game.state.players[player], door, 0) !== null;
  return { ...plan, path: [node, door], goesOnFrom: isJoined ? NONE : door };
}

/** Each piece lies along the run. Roads get a gate, and pieces that stand already are left alone. */
function planWall(game: Game, player: number, intent: IntentOf<'wall'>, node: number): Plan {
  const { lattice, rules, search } = game;
  const { from } = intent;
  const wall = rules.buildings[intent.type];
  const gate = allowedTypes(game, player)
    .map((type) => rules.buildings[type])
    .find(({ entry }) => entry.gate);
  const pieceAt = (at: number): BuildingType => (gate && roadAt(game, at) ? gate : wall);
  const stands = (at: number): boolean => {
    const building = buildingAt(game, at);
    return building?.owner === player && isWall(game, building);
  };
  const refusalAt = (at: number): Refusal =>
    stands(at) ? null : buildingRefusal(game, player, pieceAt(at), at);

  const refusal = refusalAt(node) ?? (from === NONE ? null : refusalAt(from));
  if (refusal || from === NONE)
    return planOf({ refusal, outline: from === NONE ? [node] : [from, node], goesOnFrom: node });
  if (from === node) return stands(node) ? planOf({}) : planBuilding(game, player, intent, node);
  const end = search.find(
    from,
    MAX_STEPS,
    (at) => at === node,
    (at) => !refusalAt(at),
  );
  if (end === NONE) return planOf({ refusal: 'no wall can get through', outline: [node] });
  const path = search.pathTo(node);
  const commands = path.flatMap((at, step): Command[] => {
    const last = Math.max(step, 1);
    // Directions count clockwise, and rotations the other way.
    const rotation = (6 - lattice.direction(path[last - 1], path[last])) % 6;
    return stands(at) ? [] : [{ type: 'build', building: pieceAt(at).entry.id, node: at, rotation }];
  });
  return planOf({ commands, outline: [node], goesOnFrom: node });
}

/** A building stands for its flag. */
function flagNodeFor(game: Game, node: number): number {
  const building = node === NONE ? null : buildingAt(game, node);
  return building && !isWall(game, building) ? game.lattice.neighbour(building.node, SOUTH_EAST) : node;
}

function planRoadTo(game: Game, player: number, { from, withFlags }: IntentOf<'road'>, node: number): Plan {
  const end = flagNodeFor(game, node);
  const isOpenEnded = end === NONE || end === from;
  const path = isOpenEnded
    ? planRoad(game, game.state.players[player], from, MAX_STEPS)
    : wayTo(game, player, from, end);
  if (path?.length === 0) return planOf({ refusal: 'choose where the road ends', outline: [from] });
  if (!path) {
    const isOutside = !isOpenEnded && !isInland(game, player, end);
    const refusal = isOutside ? flagRefusal(game, player, end) : 'no road can get through';
    return planOf({ refusal, outline: isOpenEnded ? [from] : [from, end] });
  }
  const last = path[path.length - 1];
  const flags = withFlags
    ? splitsOf(game, { path, owner: player }, LONGEST_STRETCH).filter(
        (at) => game.lattice.distance(at, last) > 1,
      )
    : [];
  return planOf({
    commands: [{ type: 'buildRoad', path }, ...flags.map((at): Command => ({ type: 'placeFlag', node: at }))],
    refusal: roadRefusal(game, player, path),
    path,
    outline: [...flags, last],
    goesOnFrom: flagAt(game, last) || roadAt(game, last) ? NONE : last,
  });
}

function wayTo(game: Game, player: number, from: number, to: number): number[] | null {
  if (!isInland(game, player, to)) return null;
  const found = game.search.find(
    from,
    MAX_STEPS,
    (at) => at === to,
    (at) => takesRoad(game, player, at),
  );
  return found === NONE ? null : game.search.pathTo(to);
}
