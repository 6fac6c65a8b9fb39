import { Space, spaceAt } from '../../map/build-space';
import { NONE, SOUTH_EAST } from '../../map/lattice';
import type { Game } from '../../sim/game';
import { buildingRefusal, flagRefusal, isInland, SPACE_FOR } from '../../sim/land/placement';

export interface Site {
  node: number;
  space: Space;
  /** How much lies here of what the building would dig for. */
  amount: number;
}

/** Where a type of building fits in a player's land, or with NONE the most that fits on each node. */
export function listSites(game: Game, player: number, typeIndex: number): Site[] {
  const { owners, resources, amounts } = game.state;
  const type = typeIndex === NONE ? null : game.rules.buildings[typeIndex];
  const dug = type?.recipes
    .flatMap(({ works }) => works)
    .find(({ find, walk }) => find === 'resource' && !walk);
  const sites: Site[] = [];
  for (let node = owners.indexOf(player); node >= 0; node = owners.indexOf(player, node + 1)) {
    if (!isInland(game, player, node) || (type && buildingRefusal(game, player, type, node))) continue;
    const space = type ? SPACE_FOR[type.entry.size] : mostAt(game, player, node);
    if (space !== Space.none)
      sites.push({ node, space, amount: resources[node] === dug?.resource ? amounts[node] : 0 });
  }
  return sites;
}

function mostAt(game: Game, player: number, node: number): Space {
  if (isInland(game, player, game.lattice.neighbour(node, SOUTH_EAST))) return spaceAt(game.ground, node);
  return flagRefusal(game, player, node) ? Space.none : Space.flag;
}
