import { z } from 'zod';
import {
  amounts,
  count,
  description,
  icon,
  modelId,
  name,
  radius,
  ref,
  seconds,
  wareAmounts,
} from './fields';
import { recipeSchema } from './recipe';

export const BUILDING_SIZES = ['small', 'medium', 'large', 'mine', 'wall'] as const;
export type BuildingSize = (typeof BUILDING_SIZES)[number];

export const buildingSchema = z.strictObject({
  name,
  description,
  model: modelId,
  icon,
  sound: ref('sounds').optional().describe('Played while it works.'),
  size: z.enum(BUILDING_SIZES).describe('A wall takes one node, and needs no flag or spacing.'),
  cost: wareAmounts
    .optional()
    .describe('Without a cost it cannot be built, only started with or upgraded to.'),
  builtOn: ref('objectTags').optional().describe('It must replace an object with this tag.'),
  crew: z
    .array(ref('workers'))
    .max(8)
    .default([])
    .describe('One worker per post. All must be in, and the first does the map work.'),
  holds: amounts
    .default({})
    .describe('How many of an input it keeps at hand. Default: INPUT_HOLD, and always enough for one run.'),
  recipes: z
    .array(recipeSchema)
    .max(64)
    .default([])
    .describe('Run in turn. Those that cannot run are passed over.'),
  housing: z.int().min(0).max(10_000).default(0).describe('Adds to the population cap.'),
  storage: z.boolean().default(false).describe('A warehouse.'),
  territory: radius.default(0).describe('The radius that it claims; with a garrison, once a soldier is in.'),
  vision: radius.optional().describe('How far it sees, where not the default.'),
  garrison: z.int().min(0).max(32).default(0).describe('Places for soldiers.'),
  health: count.default(100).describe('The damage that breaks a wall.'),
  gate: z.boolean().default(false).describe('A wall that a road can pass.'),
  shoots: z
    .strictObject({
      reach: radius.describe('How far it shoots.'),
      damage: count.describe('Of one shot.'),
      seconds: seconds.min(1).describe('From one shot to the next.'),
    })
    .optional()
    .describe('Shoots at enemies in reach.'),
  upgrade: z
    .strictObject({
      to: ref('buildings').describe('What it becomes.'),
      cost: wareAmounts.describe('What the upgrade takes.'),
    })
    .optional()
    .describe('What it can be rebuilt as, at the same size.'),
});
