import { discSize, NONE } from '../map/lattice';
import { lairEntry } from '../sim/creatures/lairs';
import { type Game, isFinished, typeOf } from '../sim/game';
import { knownOwner, sees } from '../sim/land/vision';
import { areEnemies } from '../sim/military/fighters';
import type { Building, Player } from '../sim/state';
import { get } from '../sim/store';
import { buildingsOf } from './survey';

/** Enemy land this far beyond an outpost's own radius still puts it at the front. */
const FRONT_MARGIN = 2;

export interface Garrison {
  node: number;
  room: number;
  soldiers: number;
  wanted: number;
  atFront: boolean;
  nearLair: boolean;
  trains: boolean | null;
  stepsToEnemy: number | null;
}

/** The outposts that face an enemy or a lair, train or hold more than one soldier, nearest to `focus` or else to an enemy first. */
export function listGarrisons(game: Game, player: Player, focus: number | null): Garrison[] {
  let foes = focus === null ? undefined : [focus];
  const lairs = game.state.lairs.filter(({ node }) => sees(game, player.index, node));
  const garrisons: Garrison[] = [];
  for (const building of buildingsOf(game, player)) {
    const { node, claims, soldiers, soldiersWanted } = building;
    const room = typeOf(game, building).entry.garrison;
    if (!claims || room === 0 || !isFinished(building)) continue;
    const atFront = facesEnemy(game, building);
    const trains = typeOf(game, building).recipes.length > 0 ? !building.paused : null;
    const { territory } = typeOf(game, building).entry;
    const nearLair = lairs.some(
      (lair) => game.lattice.distance(node, lair.node) <= territory + lairEntry(game, lair).range,
    );
    if (!atFront && !nearLair && soldiersWanted <= 1 && !trains) continue;
    let stepsToEnemy: number | null = null;
    for (const foe of (foes ??= visibleStrongholds(game, player)))
      stepsToEnemy = Math.min(stepsToEnemy ?? Infinity, game.lattice.distance(node, foe));
    garrisons.push({
      node,
      room,
      soldiers: soldiers.length,
      wanted: soldiersWanted,
      atFront,
      nearLair,
      trains,
      stepsToEnemy,
    });
  }
  return garrisons.sort((a, b) => (a.stepsToEnemy ?? 0) - (b.stepsToEnemy ?? 0));
}

function visibleStrongholds(game: Game, player: Player): number[] {
  const nodes: number[] = [];
  for (const enemy of game.state.players) {
    if (!areEnemies(game, player.index, enemy.index)) continue;
    for (const id of enemy.buildings) {
      const { claims, node } = get(game.state.buildings, id);
      if (claims && sees(game, player.index, node)) nodes.push(node);
    }
  }
  return nodes;
}

/** Land that reaches in from outside has to cross the rim, so only the rim is looked at. */
function facesEnemy(game: Game, building: Building): boolean {
  const radius = typeOf(game, building).entry.territory + FRONT_MARGIN;
  for (let index = discSize(radius - 1); index < discSize(radius); index += 2) {
    const node = game.lattice.around(building.node, index);
    const owner = node === NONE ? NONE : knownOwner(game, building.owner, node);
    if (owner !== NONE && areEnemies(game, building.owner, owner)) return true;
  }
  return false;
}
