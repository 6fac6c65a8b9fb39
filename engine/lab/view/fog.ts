import { NONE } from '../../map/lattice';
import type { Game } from '../../sim/game';
import { hasExplored, recollectionOf, sees } from '../../sim/land/vision';
import { rememberedValues } from './record-values';
import { Sight } from './scene-types';

export interface Layers {
  objects: Int16Array;
  terrains: Uint8Array;
  owners: Int8Array;
  sight: Uint8Array;
}

/** Writes what a player knows of the map into `known`. Terrain in the fog stays as it is there. */
export function drawKnownLayers(game: Game, player: number, known: Layers): void {
  const { state } = game;
  const recollection = recollectionOf(game, player);
  for (let node = 0; node < game.lattice.size; node++) {
    const isSeen = sees(game, player, node);
    const source = isSeen ? state : recollection;
    known.objects[node] = source.objects[node];
    known.owners[node] = source.owners[node];
    known.sight[node] = isSeen
      ? Sight.visible
      : hasExplored(game, player, node)
        ? Sight.remembered
        : Sight.unexplored;
    // A scenario changes land that it has only revealed, and expects that to show.
    if (!isSeen && !(state.scenario && known.sight[node] === Sight.remembered)) continue;
    known.terrains[node * 2] = state.terrains[node * 2];
    known.terrains[node * 2 + 1] = state.terrains[node * 2 + 1];
  }
}

/** A team knows where its own are, in sight or not. */
export function isShown(game: Game, player: number, owner: number, nodes: readonly number[]): boolean {
  const { players } = game.state;
  return (
    (owner !== NONE && players[owner].team === players[player].team) ||
    nodes.some((node) => sees(game, player, node))
  );
}

/** Foreign buildings in the fog, as they were last seen. They may be gone, so their ids are made of their nodes. */
export function addRememberedBuildings(game: Game, player: number, records: Map<number, number[]>): void {
  for (const [key, building] of Object.entries(recollectionOf(game, player).buildings)) {
    const node = Number(key);
    if (building && !isShown(game, player, building.owner, [node]))
      records.set(-1 - node, rememberedValues(node, building));
  }
}
