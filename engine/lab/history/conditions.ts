import { z } from 'zod';
import { buildingsOf, totalStock } from '../../ai/survey';
import type { Decision } from '../../script/decisions';
import { type Game, isFinished, typeOf } from '../../sim/game';
import type { Player } from '../../sim/state';
import { MARKER_KINDS, type Marker } from './timeline-types';

/** From 0; null stands for anybody. */
const player = z.int().min(0).nullable();
const amount = { comparison: z.enum(['atLeast', 'atMost']), count: z.int().min(0) };

export const conditionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('stock'), player, good: z.string(), ...amount }),
  /** Finished buildings; with null of any type. */
  z.object({ kind: z.literal('buildings'), player, building: z.string().nullable(), ...amount }),
  z.object({ kind: z.literal('marker'), player, marker: z.enum(MARKER_KINDS) }),
  /** Each of the words is in its behaviour, summary or blocker, in any letter case. */
  z.object({ kind: z.literal('decision'), player, words: z.string() }),
]);

/** What a game can be run until. Each function below gives what has met it, or null. */
export type Condition = z.output<typeof conditionSchema>;

export type Finding = Pick<Marker, 'text' | 'player' | 'node'>;

const concerns = (condition: Condition, index: number | null): boolean =>
  condition.player === null || index === null || condition.player === index;

export function findInGame(condition: Condition, game: Game): Finding | null {
  if (condition.kind !== 'stock' && condition.kind !== 'buildings') return null;
  for (const player of game.state.players) {
    if (!concerns(condition, player.index)) continue;
    const { count, name } = measure(condition, game, player);
    if (condition.comparison === 'atLeast' ? count >= condition.count : count <= condition.count)
      return { text: `${name}: ${count}`, player: player.index };
  }
  return null;
}

function measure(
  condition: Extract<Condition, { count: number }>,
  game: Game,
  player: Player,
): { count: number; name: string } {
  if (condition.kind === 'stock') {
    const good = game.rules.goods.find(({ id }) => id === condition.good);
    return { count: good ? totalStock(game, player)[good.index] : NaN, name: `${good?.name} in stock` };
  }
  const type = game.rules.buildings.find(({ entry }) => entry.id === condition.building);
  const counted = buildingsOf(game, player).filter(
    (building) => isFinished(building) && (condition.building === null || typeOf(game, building) === type),
  );
  return { count: counted.length, name: type?.entry.name ?? 'Buildings' };
}

export function findInMarker(condition: Condition, marker: Marker): Finding | null {
  return condition.kind === 'marker' && condition.marker === marker.kind && concerns(condition, marker.player)
    ? marker
    : null;
}

export function findInDecision(condition: Condition, decision: Decision): Finding | null {
  if (condition.kind !== 'decision' || !concerns(condition, decision.player)) return null;
  const { behaviour, summary, blocker, player, node } = decision;
  const text = `${behaviour}: ${[summary, blocker].filter(Boolean).join(': ')}`;
  const words = condition.words.toLowerCase().split(/\s+/);
  return words.every((word) => text.toLowerCase().includes(word)) ? { text, player, node } : null;
}
