import { NONE } from '../../map/lattice';
import { requestHiring } from '../economy/hiring';
import { Due, schedule } from '../events';
import type { Game } from '../game';
import type { Player, Road } from '../state';
import { get } from '../store';
import { seconds } from '../time';
import { waitingFor } from './flag-traffic';
import { retryStranded, steerAnew } from './network';
import { carrierCount } from './road-ends';
import { updateRoadCost } from './roads';

export function reviewTraffic(game: Game, player: Player): void {
  let costsChanged = false;
  for (const id of player.roads) {
    const road = get(game.state.roads, id);
    if (reviewCongestion(game, road)) costsChanged = true;
    reviewPaving(game, road);
  }
  if (costsChanged) steerAnew(game, player);
  else retryStranded(game, player);
  schedule(game, seconds(game.settings.transport.TRAFFIC_REVIEW_SECONDS), Due.traffic, player.index);
}

/** Moves one step at a time, and falls only once the queue has halved, so that routes do not swing. */
function reviewCongestion(game: Game, road: Road): boolean {
  const { CONGESTION_QUEUE, CONGESTION_LIMIT } = game.settings.transport;
  const waiting = waitingFor(game, road);
  if (waiting === 0 && road.congestion === 0) return false;
  const isManned = road.carrier !== NONE;
  const isJammed = waiting >= (isManned ? (road.congestion + 1) * CONGESTION_QUEUE : 1);
  if (isJammed && road.congestion < CONGESTION_LIMIT) road.congestion++;
  else if (isManned && waiting * 2 < road.congestion * CONGESTION_QUEUE) road.congestion--;
  else return false;
  updateRoadCost(game, road);
  return true;
}

function reviewPaving(game: Game, road: Road): void {
  const { PAVING_SECONDS, PAVING_PERCENT } = game.settings.transport;
  const span = game.state.time - road.busySince;
  if (span < seconds(PAVING_SECONDS)) return;
  road.load = Math.min(100, Math.floor((road.busyTicks * 100) / (span * Math.max(1, carrierCount(road)))));
  road.busyTicks = 0;
  road.busySince = game.state.time;
  if (road.paved || road.load < PAVING_PERCENT) return;
  road.paved = true;
  requestHiring(game, road.owner);
}
