import { Space, spaceAt, spaceHolds } from '../../map/build-space';
import { NONE } from '../../map/lattice';
import type { BuildingType } from '../../mod/rule-types';
import { createBuilding, openBuilding } from '../economy/buildings';
import { setObject } from '../economy/objects';
import { addToStock, nearestOverLand, type Warehouse } from '../economy/warehouses';
import { type Game, tribeOf } from '../game';
import { SPACE_FOR } from '../land/placement';
import { reveal } from '../land/vision';
import { grantGuard } from '../military/garrison';
import { notify } from '../notices';
import { pick, roll } from '../random';
import type { NoticeKind, Player, Rover } from '../state';
import { loseUnit } from '../units';
import { removeRover, WAGON } from './rovers';
import { favourOutpost } from './search-map';

const HUT_TAG = 'hut';
/** The transition that names what an ambush leaves in place of the hut, such as a lair. */
const AMBUSH_TRIGGER = 'ambush';

/** A large building, its flag and the ring that keeps both off the border. */
const OUTPOST_CLEARANCE = 2;

export const isHut = ({ rules }: Game, object: number): boolean =>
  object !== NONE && rules.objects[object].entry.tags.includes(HUT_TAG);

/** The hut that a rover stands on is used up. False if the rover is gone too. */
export function visitHut(game: Game, player: Player, rover: Rover): boolean {
  if (rover.number === WAGON) return true;
  const { node } = rover;
  const hut = game.state.objects[node];
  setObject(game, node, NONE);
  const find = drawFind(game, player, node, hut);
  if (find) find.happen(rover);
  return player.rovers.includes(rover);
}

interface Find {
  chance: number;
  happen: (scout: Rover) => void;
}

function drawFind(game: Game, player: Player, node: number, hut: number): Find | undefined {
  const finds = possibleFinds(game, player, node, hut);
  const total = finds.reduce((sum, { chance }) => sum + chance, 0);
  let thrown = (roll(game.state.dice, 2 ** 20) / 2 ** 20) * total;
  return finds.find(({ chance }) => (thrown -= chance) < 0);
}

/** A nomad has nowhere to keep wares or soldiers, and nothing that an outpost could belong to. */
function possibleFinds(game: Game, player: Player, node: number, hut: number): Find[] {
  const { huts } = game.settings;
  const tribe = tribeOf(game, player.index);
  const warehouse = nearestOverLand(game, player, node);
  const wares = tribe.stock.filter(({ good }) => !game.rules.goods[good].worker);
  const outpost = warehouse && outpostFor(game, player, node);
  const finds: Find[] = [];
  const add = (chance: number, happen: Find['happen']): number => finds.push({ chance, happen });

  add(huts.MAP_CHANCE, () => {
    reveal(game, { player: player.index, node, radius: huts.MAP_RADIUS });
    notify(game, player.index, 'foundMap', node);
  });
  add(huts.AMBUSH_CHANCE, (scout) => {
    const { on } = game.rules.objects[hut].entry;
    setObject(
      game,
      node,
      game.rules.objects.findIndex(({ entry }) => entry.id === on[AMBUSH_TRIGGER]),
    );
    loseUnit(game, removeRover(game, scout));
    notify(game, player.index, 'ambushed', node);
  });
  if (!warehouse) return finds;
  add(huts.SOLDIER_CHANCE, () => grant(game, warehouse, 'foundSoldier', node, tribe.soldier, 1));
  if (wares.length > 0) {
    add(huts.WARES_CHANCE, () =>
      grant(game, warehouse, 'foundWares', node, pick(game.state.dice, wares).good, huts.WARES_FOUND),
    );
  }
  if (outpost) add(huts.OUTPOST_CHANCE, () => raiseOutpost(game, player, outpost, node));
  return finds;
}

function grant(game: Game, to: Warehouse, kind: NoticeKind, node: number, good: number, count: number): void {
  game.state.players[to.owner].ledger.granted[good] += count;
  addToStock(game, to, good, count);
  notify(game, to.owner, kind, node, { good: game.rules.goods[good].id, count });
}

/** The tribe's smallest that fits, on land that nobody holds. */
function outpostFor(game: Game, player: Player, node: number): BuildingType | undefined {
  if (game.lattice.disc(node, OUTPOST_CLEARANCE).some((near) => game.state.owners[near] !== NONE)) return;
  const space = spaceAt(game.ground, node);
  return tribeOf(game, player.index)
    .buildings.map((index) => game.rules.buildings[index])
    .filter(({ entry }) => entry.garrison > 0 && entry.territory >= OUTPOST_CLEARANCE && !entry.storage)
    .filter(({ entry }) => SPACE_FOR[entry.size] !== Space.flag && spaceHolds(space, SPACE_FOR[entry.size]))
    .sort((a, b) => a.entry.territory - b.entry.territory)
    .at(0);
}

function raiseOutpost(game: Game, player: Player, type: BuildingType, node: number): void {
  const { soldier } = tribeOf(game, player.index);
  const outpost = createBuilding(game, player.index, type, node);
  openBuilding(game, outpost);
  favourOutpost(game, player, node);
  grantGuard(game, outpost, soldier);
  notify(game, player.index, 'foundOutpost', node);
}
