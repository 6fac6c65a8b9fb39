import { NONE } from '../../map/lattice';
import type { Game } from '../game';
import type { Flag, Player, Ware } from '../state';
import { get } from '../store';
import { seconds } from '../time';
import { replaceCallers, routingOf, signsOf } from './calls';
import { flagBeyond } from './flag-traffic';
import { roadCost } from './roads';
import { queueTicks } from './ways';

/** The value that stands for "unreachable". */
export const capOf = ({ settings }: Game): number => Math.floor(settings.transport.INFLUENCE_CAP);

/** Holds a field at 0 on exactly these flags. Only a pinned flag is ever at 0. */
export function pin(game: Game, player: Player, field: number, flags: Flag[]): void {
  const change = (flag: Flag, value: number): void => {
    signsOf(flag)[field] = value;
    stir(player, field);
  };
  for (const flag of replaceCallers(game, player, field, flags))
    if (signsOf(flag)[field] === 0) change(flag, 1);
  for (const flag of flags) if (signsOf(flag)[field] !== 0) change(flag, 0);
}

/** A field is left alone once it has come through a visit to every flag unchanged. */
function stir(player: Player, field: number): void {
  const { restless } = routingOf(player);
  while (restless.length <= field) restless.push(0);
  restless[field] = player.flags.length;
}

export function stirFields(player: Player, count: number): void {
  for (let field = 0; field < count; field++) stir(player, field);
}

/** Updates the next few flags of each player. */
export function sweepFields(game: Game): number {
  const { INFLUENCE_FLAGS, INFLUENCE_SECONDS } = game.settings.transport;
  for (const player of game.state.players) {
    const routing = routingOf(player);
    const fields: number[] = [];
    for (let field = 0; field < routing.restless.length; field++)
      if (routing.restless[field] > 0) fields.push(field);
    const count = fields.length === 0 ? 0 : Math.min(Math.floor(INFLUENCE_FLAGS), player.flags.length);
    for (let visit = 0; visit < count; visit++) {
      routing.cursor = (routing.cursor + 1) % player.flags.length;
      updateFlag(game, player, get(game.state.flags, player.flags[routing.cursor]), fields);
    }
  }
  return seconds(INFLUENCE_SECONDS);
}

// Scratch space for the roads of one flag.
const beyond: Int32Array[] = [];
const costs = new Int32Array(6);

/** A value rises at once and falls slowly. */
function updateFlag(game: Game, player: Player, flag: Flag, fields: number[]): void {
  const { INFLUENCE_KEEP_PERCENT } = game.settings.transport;
  const { restless } = routingOf(player);
  const cap = capOf(game);
  const signs = signsOf(flag);
  let roads = 0;
  for (let direction = 0; direction < 6; direction++) {
    const next = flagBeyond(game, flag, direction);
    if (!next) continue;
    beyond[roads] = signsOf(next);
    costs[roads++] = stepsOf(game, flag, direction);
  }
  for (const field of fields) {
    const old = signs[field];
    let lowest = old === 0 ? 0 : cap;
    for (let road = 0; road < roads; road++) lowest = Math.min(lowest, costs[road] + beyond[road][field]);
    signs[field] =
      lowest >= old ? lowest : Math.max(Math.floor((old * INFLUENCE_KEEP_PERCENT) / 100), lowest);
    restless[field] = signs[field] === old ? restless[field] - 1 : player.flags.length;
  }
}

/** The cost of a road in flat steps, and so at least 1. */
function stepsOf(game: Game, flag: Flag, direction: number): number {
  return Math.ceil(roadCost(get(game.state.roads, flag.roads[direction])) / (2 * game.settings.stepTicks[0]));
}

/** Of the ways to strictly lower flags, the quickest; NONE if there is none. */
export function downhill(game: Game, ware: Ware, flag: Flag, field: number): number {
  let best = NONE;
  let lowest = Infinity;
  for (let direction = 0; direction < 6; direction++) {
    const next = flagBeyond(game, flag, direction);
    if (!next || signsOf(next)[field] >= signsOf(flag)[field]) continue;
    const steps = stepsOf(game, flag, direction) + signsOf(next)[field];
    const total = steps * 2 * game.settings.stepTicks[0] + queueTicks(game, ware, flag, direction);
    if (total >= lowest) continue;
    best = direction;
    lowest = total;
  }
  return best;
}
