import { z } from 'zod';
import { commandSchema } from '../../sim/commands/command';
import { ROUTER_NAMES } from '../../sim/state';
import { LEVELS, MAX_PLAYERS, STARTS } from '../match-types';

const id = z.string().max(64);
const time = z.int32().min(0);
const player = z.int().min(0);
const version = z.int().min(1);

/** What every format, however new, begins with. */
export const formatSchema = z.object({ format: version, waystead: z.string().max(64) });

const seat = z.object({
  start: z.int().min(0),
  tribe: id,
  ai: id.nullable(),
  level: z.enum(LEVELS),
  team: z.int(),
  begins: z.enum(STARTS).optional(),
  // Checked as a command, when the game starts.
  orders: z.looseObject({}).optional(),
});

export const manifestSchema = formatSchema.extend({
  rules: version,
  scriptApi: version,
  /** In ticks. */
  time,
  hash: z.string().max(64),
  /** A hash of the paths of the mods' files, which the zip's own checksums leave out. */
  paths: z.string().max(64),
  /** In the order of loading. */
  mods: z.array(id).max(512),
  setup: z.object({
    mapFile: z.string().max(1000),
    seats: z.array(seat).min(1).max(MAX_PLAYERS),
    seed: z.int(),
    start: z.enum(STARTS),
    router: z.enum(ROUTER_NAMES),
    scenario: z
      .object({
        id,
        difficulty: z.enum(LEVELS),
        step: z.string().max(200).optional(),
        carried: z.record(id, z.json()).optional(),
        language: id.optional(),
        campaign: id.optional(),
      })
      .optional(),
  }),
});

export type SaveManifest = z.output<typeof manifestSchema>;

const paths = z.array(z.string().max(1000));

/** The inputs that carry no files. */
export const inputSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('command'), time, player, command: commandSchema }),
  z.object({ kind: z.literal('seat'), time, player, ai: id.nullable() }),
  z.object({
    kind: z.literal('disable'),
    time,
    player,
    at: z.object({ path: z.string().max(1000), line: z.int() }).optional(),
  }),
]);

export const logEntrySchema = z.discriminatedUnion('kind', [
  ...inputSchema.options,
  z.object({
    kind: z.literal('reload'),
    time,
    changes: z.array(z.object({ id, written: paths, removed: paths })),
  }),
]);

export type LogEntry = z.output<typeof logEntrySchema>;
