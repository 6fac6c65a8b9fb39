import { z } from 'zod';
import { inputSchema } from '../saves/save-schema';

/** A game is sampled at its start and this many times more, evenly up to its time limit. */
export const CURVE_STEPS = 12;
export const MEASURES = ['land', 'buildings', 'workers', 'soldiers'] as const;
export type Measure = (typeof MEASURES)[number];
/** What answers rest on. Land alone is not enough: the first stock claims much of it, even on a barren start. */
export const JUDGED = ['land', 'buildings'] as const;
export type Judged = (typeof JUDGED)[number];

const curve = z.array(z.number()).length(CURVE_STEPS + 1);

const playedSchema = z.object({
  gameSeconds: z.number(),
  hash: z.string(),
  /** A slot, or null for a draw. */
  winner: z.int().nullable(),
  decidedBy: z.enum(['conquest', 'land', 'draw']),
  players: z.array(
    z.object({
      won: z.boolean(),
      defeated: z.boolean(),
      stalled: z.boolean(),
      blockers: z.array(z.string()),
      curves: z.object({ land: curve, buildings: curve, workers: curve, soldiers: curve }),
    }),
  ),
  scriptErrors: z.array(z.object({ file: z.string(), line: z.number(), message: z.string() })),
  /** Scripts that the watchdog stopped, which a replay must stop too. */
  inputs: z.array(inputSchema),
  /** Who holds the heat grid's cells at the end, as runs of a seat (or NONE) and a length. */
  land: z.array(z.tuple([z.int(), z.int().min(1)])),
  /** Cells of the heat grid, each with its number of attacks and captures. */
  fights: z.array(z.tuple([z.int().min(0), z.int()])),
});

const outcomeSchema = z.union([playedSchema, z.object({ error: z.string() })]);

/** A line of a tournament's folder. `plan` is the id of the plan that it belongs to. */
export const recordSchema = z.object({ plan: z.string(), game: z.int().min(1), outcome: outcomeSchema });

export type Played = z.output<typeof playedSchema>;
export type Outcome = z.output<typeof outcomeSchema>;
export type GameRecord = z.output<typeof recordSchema>;
export type Curves = Played['players'][number]['curves'];

export const isPlayed = (outcome: Outcome): outcome is Played => !('error' in outcome);

export const finalOf = ({ players }: Played, seat: number, measure: Measure): number =>
  players[seat].curves[measure][CURVE_STEPS];

/** A seat's part of what all players have at the end. */
export function shareOf(played: Played, seat: number, measure: Measure): number {
  const total = played.players.reduce((sum, _, other) => sum + finalOf(played, other, measure), 0);
  return total === 0 ? 1 / played.players.length : finalOf(played, seat, measure) / total;
}

/** It says how clear a win was, and so needs fewer games. */
export const landShare = (played: Played, seat: number): number => shareOf(played, seat, 'land');

export const byMeasure = <Value>(valueOf: (measure: Measure) => Value): Record<Measure, Value> =>
  Object.fromEntries(MEASURES.map((measure) => [measure, valueOf(measure)])) as Record<Measure, Value>;
