import { type Game, isFinished } from '../game';
import type { Building, Input, Player } from '../state';
import { drop, get } from '../store';
import { UNREACHABLE } from '../transport/road-graph';
import type { Amount } from '../../mod/rule-types';

export const DEFAULT_SHARE = 5;
export const MAX_SHARE = 10;
export const NORMAL_PRIORITY = 1;

/** How many turns behind a consumer can fall while it wants nothing, and so catch up on later. */
const MAX_TURNS_BEHIND = 4;

export function inputFor(building: Building, good: number): Input {
  let index = 0;
  while (building.inputs[index].good !== good) index++;
  return building.inputs[index];
}

/** Nothing may be on its way to the old inputs. */
export function setInputs(game: Game, building: Building, amounts: readonly Amount[]): void {
  const { consumers } = game.state.players[building.owner];
  for (const { good } of building.inputs) drop(consumers[good], building.id);
  building.inputs = amounts.map(({ good, count }) => ({
    good,
    capacity: count,
    held: 0,
    coming: 0,
    turn: 0,
  }));
  for (const { good } of amounts) consumers[good].push(building.id);
}

export const shareIndex = (game: Game, good: number, type: number): number =>
  good * game.rules.buildings.length + type;

function shareOf(game: Game, building: Building, good: number): number {
  return game.state.players[building.owner].shares[shareIndex(game, good, building.type)];
}

export function wants(game: Game, building: Building, input: Input): boolean {
  if (input.held + input.coming >= input.capacity || building.paused) return false;
  if (!isFinished(building)) return true;
  // Wares would only be stranded in a building that nobody comes to work in.
  return building.idle !== 'noWorker' && shareOf(game, building, input.good) > 0;
}

/** How many more of a good a consumer or a warehouse asks for. */
export function shortfall(game: Game, building: Building, good: number): number {
  const { storage } = building;
  if (storage) return storage.wanted[good] - storage.stock[good] - storage.coming[good];
  const input = inputFor(building, good);
  return wants(game, building, input) ? input.capacity - input.held - input.coming : 0;
}

/** A higher tier is served before any turn of a lower one. */
export const tierOf = (building: Building): number => building.priority * 2 + (isFinished(building) ? 0 : 1);

/**
 * Who should get a ware that is at a flag. Priority decides first. Then come construction sites, oldest first,
 * so that each is finished in turn. The others take turns by their shares, and nearness brings a turn forward.
 */
export function bestConsumer(game: Game, player: Player, good: number, flag: number): Building | null {
  let best: Building | null = null;
  let bestTier = 0;
  let bestScore = 0;
  for (const id of player.consumers[good]) {
    const building = get(game.state.buildings, id);
    const input = inputFor(building, good);
    if (!wants(game, building, input)) continue;
    const distance = game.graphs[player.index].distance(flag, building.flag);
    if (distance === UNREACHABLE) continue;
    const tier = tierOf(building);
    const score = isFinished(building) ? turnOf(game, player, input) + distance : 0;
    if (best && (tier < bestTier || (tier === bestTier && score >= bestScore))) continue;
    best = building;
    bestTier = tier;
    bestScore = score;
  }
  return best;
}

/** Call when a ware is granted to a consumer. */
export function serveTurn(game: Game, building: Building, good: number): void {
  if (!isFinished(building)) return;
  const player = game.state.players[building.owner];
  const input = inputFor(building, good);
  const turn = turnOf(game, player, input);
  player.turns[good] = Math.max(player.turns[good], turn);
  input.turn = turn + Math.round((turnLength(game) * DEFAULT_SHARE) / shareOf(game, building, good));
}

export function turnOf(game: Game, player: Player, input: Input): number {
  return Math.max(input.turn, player.turns[input.good] - MAX_TURNS_BEHIND * turnLength(game));
}

/** In the units of road cost, where a step counts there and back. */
export function turnLength({ settings }: Game): number {
  return Math.round(settings.transport.TURN_STEPS * 2 * settings.stepTicks[0]);
}
