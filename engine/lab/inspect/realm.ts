import { goodsIn } from '../../mod/compile/compile-recipe';
import { typesOf } from '../../mod/tribe-types';
import { NONE } from '../../map/lattice';
import { shareIndex } from '../../sim/economy/demand';
import { headCount, housing } from '../../sim/economy/population';
import { type Game, tribeOf } from '../../sim/game';
import { wagonOf } from '../../sim/scouting/nomads';
import type { RoverOrder } from '../../sim/state';
import { goodsOfPlayer } from './details';

/** A player's people at a glance. */
export interface Realm {
  /** The oldest warehouse, or else the wagon or the start. */
  home: number;
  people: number;
  soldiers: number;
  /** Null without a population cap. */
  housing: number | null;
  /** The building types that the player may build. */
  types: number[];
  rovers: { number: number; node: number; order: RoverOrder }[];
}

export interface Economy {
  /** Every ware of the tribe, the first to be carried first. */
  order: number[];
  /** Only wares that several types of building compete for. */
  shares: { good: number; consumers: { type: number; share: number }[] }[];
  /** Only goods whose target some recipe heeds. */
  targets: { good: number; count: number }[];
  soldierShare: number;
  newGarrison: number;
}

export function allowedTypes(game: Game, player: number): number[] {
  const { forbidden } = game.state.players[player];
  return tribeOf(game, player).buildings.filter((type) => !forbidden.includes(type));
}

export function inspectRealm(game: Game, index: number): Realm {
  const player = game.state.players[index];
  const room = housing(game, player);
  const [warehouse = NONE] = player.warehouses;
  return {
    home: game.state.buildings.items[warehouse]?.node ?? wagonOf(player)?.node ?? player.start,
    ...headCount(game, player),
    housing: Number.isFinite(room) ? room : null,
    types: allowedTypes(game, index),
    rovers: player.rovers.map(({ number, node, order }) => ({ number, node, order })),
  };
}

export function inspectEconomy(game: Game, index: number): Economy {
  const { ranks, shares, targetStocks, soldierShare, newGarrison } = game.state.players[index];
  const types = typesOf(game.rules, tribeOf(game, index));
  const goods = goodsOfPlayer(game, index);
  const wares = goods.filter((good) => !game.rules.goods[good].worker);
  const heeded = types.flatMap(({ recipes }) => recipes.flatMap(({ when }) => goodsIn(when, 'needed')));
  const consumersOf = (good: number): Economy['shares'][number]['consumers'] =>
    types
      .filter(({ holds }) => holds.some((hold) => hold.good === good))
      .map(({ index: type }) => ({ type, share: shares[shareIndex(game, good, type)] }));
  return {
    order: wares.toSorted((a, b) => ranks[a] - ranks[b]),
    shares: wares
      .map((good) => ({ good, consumers: consumersOf(good) }))
      .filter(({ consumers }) => consumers.length > 1),
    targets: goods
      .filter((good) => heeded.includes(good))
      .map((good) => ({ good, count: targetStocks[good] })),
    soldierShare,
    newGarrison,
  };
}
