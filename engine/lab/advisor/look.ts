import { buildingsOf, totalStock } from '../../ai/survey';
import type { Game } from '../../sim/game';
import type { Building, Player, Road } from '../../sim/state';
import { get } from '../../sim/store';
import { waitingFor } from '../../sim/transport/flag-traffic';

/** What the advisor saw of a player at one time. Places are nodes, since ids are reused. */
export interface Look {
  stock: Int32Array;
  /** The ware that each starved building waited for. */
  lacks: Map<number, number>;
  /** The middles of jammed roads. */
  jams: Set<number>;
}

export const middleOf = ({ path }: Road): number => path[path.length >> 1];

export const waitsForWare = ({ rules }: Game, { idle, idleAbout, paused }: Building): boolean =>
  idle === 'noInput' && !paused && !rules.goods[idleAbout].worker;

export function lookAt(game: Game, player: Player, jamWares: number): Look {
  const starved = buildingsOf(game, player).filter((building) => waitsForWare(game, building));
  const roads = player.roads.map((id) => get(game.state.roads, id));
  return {
    stock: totalStock(game, player),
    lacks: new Map(starved.map(({ node, idleAbout }) => [node, idleAbout])),
    jams: new Set(roads.filter((road) => waitingFor(game, road) >= jamWares).map(middleOf)),
  };
}
