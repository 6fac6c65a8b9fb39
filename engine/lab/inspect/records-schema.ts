import { z } from 'zod';
import { ADVICE_KINDS } from '../advisor/advice';
import { MAX_SAMPLES } from '../advisor/trends';
import { MAX_HEADLINES } from './decision-log';

const whole = z.int().min(0);
const text = z.string().max(5000);
const counts = z.custom<Int32Array>((value) => value instanceof Int32Array);

const sampleSchema = z.object({
  time: whole,
  serial: whole,
  players: z.array(
    z.object({
      made: counts,
      used: counts,
      stock: counts,
      land: z.number(),
      buildings: z.number(),
      people: z.number(),
      strength: z.number(),
    }),
  ),
});

const lookSchema = z.object({ stock: counts, lacks: z.array(z.tuple([whole, whole])), jams: z.array(whole) });

const episodeSchema = z.object({
  kind: z.enum(ADVICE_KINDS),
  node: whole,
  summary: text,
  root: text,
  cause: text,
  player: whole,
  time: whole,
  lastSeen: whole,
});

const headlineSchema = z.object({
  time: whole,
  player: whole,
  behaviour: text,
  summary: text,
  node: whole.optional(),
  blocker: text.optional(),
});

/** What a save keeps of a game's records. */
export const recordsSchema = z.object({
  /** The last tick that they cover. */
  known: z.int().min(-1),
  samples: z.array(sampleSchema).max(MAX_SAMPLES),
  looks: z.array(z.object({ time: whole, players: z.array(lookSchema) })),
  episodes: z.array(episodeSchema),
  headlines: z.array(headlineSchema).max(MAX_HEADLINES),
});

export type RecordsData = z.output<typeof recordsSchema>;
