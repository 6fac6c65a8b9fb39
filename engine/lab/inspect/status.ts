import { NONE } from '../../map/lattice';
import type { Work } from '../../mod/rule-types';
import { inputFor, shareIndex } from '../../sim/economy/demand';
import { existing, mayRecruit } from '../../sim/economy/population';
import { nearestWarehouse } from '../../sim/economy/warehouses';
import { type Game, isFinished, typeOf } from '../../sim/game';
import { soldiersInside } from '../../sim/military/garrison';
import type { Building } from '../../sim/state';
import { get } from '../../sim/store';
import type { Status } from './place-types';

const good = (text: string): Status => ({ text, tone: 'good' });
const waiting = (text: string): Status => ({ text, tone: 'waiting' });
const stuck = (text: string): Status => ({ text, tone: 'stuck' });

const nameOf = ({ rules }: Game, index: number): string => rules.goods[index].name.toLowerCase();

export function isConnected(game: Game, owner: number, flag: number): boolean {
  return Boolean(nearestWarehouse(game, game.state.players[owner], flag, () => true));
}

/** What a building does, or why it does nothing, in plain words. */
export function statusOf(game: Game, building: Building): Status {
  const { recipes, entry } = typeOf(game, building);
  if (building.paused)
    return waiting(building.claims && isFinished(building) ? 'Training is paused.' : 'Paused.');
  if (building.recipe !== NONE) return good(building.claims ? 'Training a soldier.' : 'Working.');
  const needsRoad = !isFinished(building) || recipes.length > 0 || entry.garrison > 0;
  if (needsRoad && !isConnected(game, building.owner, building.flag))
    return stuck('No road joins it to a warehouse.');
  if (!isFinished(building) || (recipes.length > 0 && entry.territory === 0))
    return workStatus(game, building);
  if (entry.garrison === 0 || entry.storage) return good('In use.');
  if (soldiersInside(game, building).length > 0) return good('Manned.');
  return building.soldiers.length > 0
    ? waiting('A soldier is on the way.')
    : stuck('No warehouse has a soldier for it.');
}

function workStatus(game: Game, building: Building): Status {
  const { idle, idleAbout } = building;
  switch (idle) {
    case 'none':
    case 'paused':
      return isFinished(building) ? waiting('A worker is on the way.') : good('Being built.');
    case 'noBuilder':
      return waiting(
        building.builder === NONE ? 'Waiting for a free builder.' : 'The builder is on the way.',
      );
    case 'noWorker':
      return lackOfWorker(game, building, idleAbout);
    case 'noInput':
      return lackOfInput(game, building, idleAbout);
    case 'notNeeded':
      return waiting('Enough of what it makes is in stock.');
    case 'nothingInReach':
      return stuck(`${lackOfWork(game, typeOf(game, building).recipes[idleAbout].works[0])} within reach.`);
    case 'nobodyToTrain':
      return waiting('No soldier here can be trained further.');
    case 'outputBlocked':
      return waiting('Its flag is full, so its wares cannot leave.');
  }
}

function lackOfWorker(game: Game, building: Building, worker: number): Status {
  const { warehouses } = game.state.players[building.owner];
  const isStocked = (part: number): boolean =>
    warehouses.some((id) => get(game.state.buildings, id).storage?.stock[part]);
  const { cost } = game.rules.goods[worker];
  const missing = cost.filter((part) => !isStocked(part.good)).map((part) => nameOf(game, part.good));
  const text = `It has no ${nameOf(game, worker)}`;
  if (isStocked(worker)) return waiting(`${text} yet.`);
  if (missing.length > 0) return stuck(`${text}: no warehouse has the ${missing.join(' and ')} for one.`);
  return cost.length > 0 ? waiting(`${text} yet.`) : stuck(`${text}, and no warehouse can equip one.`);
}

/** The goods that would do in place of a lacked one, itself first. */
export function alternativesTo(game: Game, building: Building, lacked: number): number[] {
  const needs = isFinished(building) ? typeOf(game, building).recipes.flatMap(({ needs }) => needs) : [];
  return needs.find(({ goods }) => goods[0] === lacked)?.goods ?? [lacked];
}

function lackOfInput(game: Game, building: Building, lacked: number): Status {
  const player = game.state.players[building.owner];
  const goods = alternativesTo(game, building, lacked);
  const text = `Waiting for ${goods.map((index) => nameOf(game, index)).join(' or ')}`;
  const isShortage = !game.rules.goods[lacked].worker;
  if (goods.some((index) => inputFor(building, index).coming > 0))
    return { ...waiting(`${text}, on the way.`), isShortage };
  if (game.rules.goods[lacked].worker && !mayRecruit(game, player, building, lacked))
    return stuck('The share of soldiers is reached. Raise it in the economy settings.');
  if (
    isFinished(building) &&
    goods.every((index) => player.shares[shareIndex(game, index, building.type)] === 0)
  )
    return stuck(`${text}, but its share is set to 0.`);
  return goods.some((index) => existing(player, index) > 0)
    ? { ...waiting(`${text}.`), isShortage }
    : { ...stuck(`${text}, and there is none in the land.`), isShortage };
}

function lackOfWork({ rules }: Game, { find, sought, resource }: Work): string {
  if (find === 'resource') return `No ${rules.content.resources[resource].name.toLowerCase()} is left`;
  const tag = sought.replaceAll('_', ' ');
  return find === 'ground' ? `No free ${tag} ground is` : `It finds no ${tag}`;
}
