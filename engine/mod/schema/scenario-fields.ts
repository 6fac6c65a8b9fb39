import { z } from 'zod';
import { asset, type Hints, id } from './fields';
import { MAX_PLAYERS } from './game-options';

export const OBJECTIVE_STATES = ['hidden', 'open', 'done', 'failed'] as const;
export type ObjectiveState = (typeof OBJECTIVE_STATES)[number];

/** As a place: where the event that fired the trigger happened. */
export const EVENT_PLACE = 'event';

/** An id that names something in the same scenario. */
export const local = (part: Hints['local']): z.ZodString => id.meta({ local: part });

export const playerNumber = z.int().min(1).max(MAX_PLAYERS).meta({ local: 'players' });
export const player = playerNumber.default(1).describe('A player, by number.');

const coordinate = z.int().min(0).max(1023);
export const position = z.tuple([coordinate, coordinate]).meta({ local: 'positions' });
export type Position = z.output<typeof position>;

export const place = z.union([
  position.describe('A node, as [x, y].'),
  local('regions').describe(`A region, or in a trigger "${EVENT_PLACE}" for where its event happened.`),
  z.strictObject({ home: playerNumber.describe('Where this player started or settled.') }),
]);
export type ScenarioPlace = z.output<typeof place>;

export const PLACE_FORMS = `[x, y], a region, "${EVENT_PLACE}" or { "home": PLAYER }`;
export const at = place.describe(`Where: ${PLACE_FORMS}.`);
export const reach = z.int().min(0).max(64).meta({ unit: 'steps' });
export const radius = reach
  .optional()
  .describe("Steps around the place. Default: the region's radius, or 0.");
export const within = place.optional().describe(`Only here: ${PLACE_FORMS}. Default: anywhere.`);

export const text = z.string().max(4000).meta({ widget: 'paragraph' });
export const picture = asset('images').optional().describe('A PNG, JPEG, WebP or SVG file in assets/.');

/** One branch of a union of events, conditions, actions or steps. */
export const kind = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  help: string,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> =>
  z.strictObject({ type: z.literal(type).describe(help), ...shape }).describe(help);
