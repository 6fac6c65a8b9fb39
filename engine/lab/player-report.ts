import { buildingsOf, countsById, totalStock } from '../ai/survey';
import { NONE } from '../map/lattice';
import { headCount } from '../sim/economy/population';
import { type Game, isFinished, tribeOf, typeOf } from '../sim/game';
import type { Player } from '../sim/state';
import { all } from '../sim/store';
import { minutes } from '../sim/time';
import type { PlayerReport } from './match-types';

const WORKING_WITHIN = minutes(10);

export function reportOn(game: Game, player: Player, slot: number, blockers: string[]): PlayerReport {
  const { state, rules } = game;
  const finished = buildingsOf(game, player).filter(isFinished);
  const walls = finished.filter((building) => typeOf(game, building).entry.size === 'wall');
  const houses = finished.filter((building) => {
    const { housing, storage, territory, recipes } = typeOf(game, building).entry;
    return housing > 0 && !storage && territory === 0 && recipes.length === 0;
  });
  const producers = finished.filter((building) => typeOf(game, building).produces);
  const workers = all(state.units).filter(
    (unit) => unit.owner === player.index && !rules.goods[unit.good].worker?.soldier,
  );
  return {
    slot,
    tribe: tribeOf(game, player.index).entry.id,
    defeated: player.defeated,
    buildings: finished.length - walls.length - houses.length,
    producers: producers.length,
    working: producers.filter(
      ({ producedAt }) => producedAt !== NONE && state.time - producedAt <= WORKING_WITHIN,
    ).length,
    houses: houses.length,
    walls: walls.length,
    constructionSites: player.buildings.length - finished.length,
    land: player.land,
    explored: player.explored,
    workers: workers.length,
    soldiers: headCount(game, player).soldiers,
    flags: player.flags.length,
    roads: player.roads.length,
    handovers: player.handovers,
    produced: countsById(game, player.ledger.made.subarray(0, rules.content.wares.length)),
    stock: countsById(game, totalStock(game, player)),
    trained: countsById(
      game,
      player.ledger.made.map((count, good) => (rules.goods[good].worker ? count : 0)),
    ),
    blockers,
  };
}
