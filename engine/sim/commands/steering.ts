import { NONE } from '../../map/lattice';
import { typesOf } from '../../mod/tribe-types';
import { type Game, tribeOf } from '../game';
import { notify } from '../notices';
import type { Player } from '../state';
import type { CommandOf, Refusal } from './command';

/** A scenario's word to a player. The engine enforces what is forbidden, and the AI reads the rest. */
export function steer(game: Game, player: Player, orders: CommandOf<'steer'>): Refusal {
  const { buildingIndex } = game.rules;
  const { forbid, switchOff, request = [], target } = orders;
  const unknown = [...(forbid ?? []), ...request.map(({ building }) => building)].find(
    (id) => !buildingIndex.has(id),
  );
  if (unknown !== undefined) return `there is no building "${unknown}"`;
  const own = typesOf(game.rules, tribeOf(game, player.index)).map(({ entry }) => entry.id);
  const foreign = request.find(({ building }) => !own.includes(building));
  if (foreign) return `this tribe has no building "${foreign.building}"`;
  if ([target, ...request.map(({ position }) => position)].some((node) => (node ?? 0) >= game.lattice.size)) {
    return 'that is off the map';
  }
  if (forbid) player.forbidden = forbid.map((id) => buildingIndex.get(id) ?? NONE);
  if (!player.agent) return null;
  const { orders: standing } = player.agent;
  if (switchOff) standing.switchedOff = switchOff.map((name) => name.toLowerCase());
  if (target !== undefined) standing.target = target;
  for (const { building, priority = null, position = null } of request)
    standing.requests.push({ building, priority, position });
  notify(game, player.index, 'steered', player.start);
  return null;
}
