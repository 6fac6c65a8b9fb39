import { NONE } from '../../map/lattice';
import type { BuildingType } from '../../mod/rule-types';
import { typesOf } from '../../mod/tribe-types';
import { productivity } from '../../sim/economy/productivity';
import { nearestStocked } from '../../sim/economy/warehouses';
import { type Game, isFinished, tribeOf, typeOf } from '../../sim/game';
import type { Building, Road } from '../../sim/state';
import { get } from '../../sim/store';
import { otherFlag } from '../../sim/transport/road-ends';
import { alternativesTo, statusOf } from '../inspect/status';
import { waitingFor } from '../../sim/transport/flag-traffic';
import { type Evidence, isJammed } from './advice';
import { middleOf, waitsForWare } from './look';
import { nameOf, noneOf } from './wording';

/** From a lack back to its root. */
export interface Trace {
  links: string[];
  /** The makers on the way, the one nearest to the root last. */
  via: Building[];
  /** What to put right. Lacks with the same root are one trouble. */
  root: string;
  /** Where the root is, if not at the last maker. */
  node?: number;
  /** Whether the root is about to go by itself. */
  isMending?: boolean;
}

export const makes = ({ recipes }: BuildingType, ware: number): boolean =>
  recipes.some(({ outputs }) => outputs.some(({ good }) => good === ware));

export const idlePercent = (game: Game, buildings: Building[]): number =>
  100 -
  Math.round(buildings.reduce((sum, building) => sum + productivity(game, building), 0) / buildings.length);

/** The wares, any of which a building waits for, or was last seen to wait for if it is at work just now. */
export function lackOf({ game, looks }: Evidence, building: Building): number[] {
  const { node, idleAbout } = building;
  const lacked = waitsForWare(game, building)
    ? idleAbout
    : looks.findLast(({ lacks }) => lacks.has(node))?.lacks.get(node);
  const isInput = building.inputs.some(({ good }) => good === lacked);
  return lacked !== undefined && isInput ? alternativesTo(game, building, lacked) : [];
}

/** The ware for want of which no warehouse can equip a worker. */
export function toolLacked({ game, stock }: Evidence, worker: number): number | undefined {
  const { goods } = game.rules;
  if (stock[worker] > 0) return undefined;
  return goods[worker].cost.find(({ good, count }) => !goods[good].worker && stock[good] < count)?.good;
}

/** Why none of some wares is to be had. `via` has the makers already passed, since chains can be rings. */
export function traceLack(evidence: Evidence, asker: Building, wares: number[], via: Building[] = []): Trace {
  const { game, buildings, stock } = evidence;
  const { goods } = game.rules;
  const stocked = wares.find((ware) => stock[ware] > 0);
  if (stocked !== undefined) {
    const [lack, jam] = [noneOf([goods[stocked]]), jamOnTheWay(evidence, asker, stocked)];
    return jam
      ? { links: [lack, 'a jammed road from the warehouse'], via, root: 'jam', node: middleOf(jam) }
      : { links: [lack, 'slow delivery from stock'], via, root: lack };
  }

  const makersOf = (ware: number): Building[] =>
    buildings.filter((building) => makes(typeOf(game, building), ware));
  // Of several wares that would do, the one that the player has done most to get.
  const [ware] = wares.toSorted((a, b) => makersOf(b).length - makersOf(a).length);
  const makers = makersOf(ware);
  if (makers.length === 0) {
    const links = [noneOf(wares.map((each) => goods[each])), missingMakers(evidence, wares)];
    return { links, via, root: links.join() };
  }
  const trace = traceMakers(evidence, makers, via);
  return { ...trace, links: [noneOf([goods[ware]]), ...trace.links] };
}

/** The worst on the shortest way from the nearest warehouse that has the ware. */
function jamOnTheWay(evidence: Evidence, asker: Building, ware: number): Road | undefined {
  const { game, player } = evidence;
  const source = nearestStocked(game, player, ware, asker.flag);
  const way: Road[] = [];
  for (let flag = source?.flag ?? asker.flag; flag !== asker.flag;) {
    const direction = game.graphs[player.index].nextHop(flag, asker.flag);
    const road = get(game.state.roads, get(game.state.flags, flag).roads[direction]);
    way.push(road);
    flag = otherFlag(road, flag);
  }
  return way
    .filter((road) => isJammed(evidence, road))
    .sort((a, b) => waitingFor(game, b) - waitingFor(game, a))
    .at(0);
}

function missingMakers({ game, player }: Evidence, wares: number[]): string {
  const types = typesOf(game.rules, tribeOf(game, player.index)).filter(
    (type) => !player.forbidden.includes(type.index) && wares.some((ware) => makes(type, ware)),
  );
  return types.length > 0 ? noneOf(types.map(({ entry }) => entry)) : 'nothing that may be built makes it';
}

function traceMakers(evidence: Evidence, makers: Building[], passed: Building[]): Trace {
  const { game, thresholds } = evidence;
  const finished = makers.filter(isFinished);
  const [maker = makers[0]] = finished.toSorted((a, b) => productivity(game, a) - productivity(game, b));
  const name = nameOf(game, maker).toLowerCase();
  const via = [...passed, maker];
  const root = (text: string, isMending = false): Trace => ({ links: [text], via, root: text, isMending });
  if (finished.length === 0) return root(`the ${name} is not built yet`);
  if (passed.includes(maker)) return root(`the ${name} needs what it helps to make`);
  if (idlePercent(game, finished) < thresholds.IDLE_PERCENT) return root(`another ${name} is needed`);

  const tool = maker.idle === 'noWorker' ? toolLacked(evidence, maker.idleAbout) : undefined;
  if (tool !== undefined) {
    const trace = traceLack(evidence, maker, [tool], via);
    return { ...trace, links: [noneOf([game.rules.goods[maker.idleAbout]]), ...trace.links] };
  }
  const isComing = (unit: number): boolean => unit !== NONE && get(game.state.units, unit).task === 'travel';
  const { text, tone, isShortage } = statusOf(game, maker);
  const lack = lackOf(evidence, maker);
  if (lack.length > 0 && (isShortage || tone === 'good')) return traceLack(evidence, maker, lack, via);
  if (tone === 'good') return root(`the ${name} has only just got to work`, true);
  return root(`${name}: ${text.charAt(0).toLowerCase()}${text.slice(1, -1)}`, maker.crew.some(isComing));
}
