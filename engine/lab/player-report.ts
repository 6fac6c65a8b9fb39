import { buildingsOf, countsById, totalStock } from '../ai/survey';
import { NONE } from '../map/lattice';
import { headCount } from '../sim/economy/population';
import { type Game, isFinished, tribeOf, typeOf } from '../sim/game';
import type { Building, Player, Unit } from '../sim/state';
import { minutes } from '../sim/time';
import type { PlayerReport } from './match-types';

const WORKING_WITHIN = minutes(10);

type Kind = 'building' | 'house' | 'wall';

function kindOf(game: Game, building: Building): Kind {
  const { size, housing, storage, territory, recipes } = typeOf(game, building).entry;
  if (size === 'wall') return 'wall';
  return housing > 0 && !storage && territory === 0 && recipes.length === 0 ? 'house' : 'building';
}

const isWorker = ({ rules }: Game, { owner, good }: Unit): boolean =>
  owner !== NONE && !rules.goods[good].worker?.soldier;

/** The `buildings` and `workers` of all players together, at far less cost than their reports. */
export function workloadOf(game: Game): { buildings: number; workers: number } {
  let buildings = 0;
  let workers = 0;
  for (const player of game.state.players) buildings += finishedBuildingsOf(game, player);
  for (const unit of game.state.units.items) if (unit && isWorker(game, unit)) workers++;
  return { buildings, workers };
}

/** Houses and walls do not count. */
export const finishedBuildingsOf = (game: Game, player: Player): number =>
  buildingsOf(game, player).filter((own) => isFinished(own) && kindOf(game, own) === 'building').length;

export function reportOn(game: Game, player: Player, slot: number, blockers: string[]): PlayerReport {
  const { state, rules } = game;
  const finished = buildingsOf(game, player).filter(isFinished);
  const count = (kind: Kind): number => finished.filter((building) => kindOf(game, building) === kind).length;
  const producers = finished.filter((building) => typeOf(game, building).produces);
  let workers = 0;
  for (const unit of state.units.items) if (unit?.owner === player.index && isWorker(game, unit)) workers++;
  return {
    slot,
    tribe: tribeOf(game, player.index).entry.id,
    defeated: player.defeated,
    buildings: count('building'),
    producers: producers.length,
    working: producers.filter(
      ({ producedAt }) => producedAt !== NONE && state.time - producedAt <= WORKING_WITHIN,
    ).length,
    houses: count('house'),
    walls: count('wall'),
    constructionSites: player.buildings.length - finished.length,
    land: player.land,
    explored: player.explored,
    workers,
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
