import { z } from 'zod';
import { OBJECT_BLOCKS, RESOURCE_GROUNDS, TERRAIN_CLASSES } from '../../map/palette';
import { terrainLookSchema } from './art';
import { color, id, modelId, name, percent, radius, ref, seconds, tags } from './fields';
import { lairSchema } from './war';

const group = z
  .string()
  .max(40)
  .default('Other')
  .describe("The heading under which the editor's palette lists it.");
const amount = z.int().min(1).max(255);

export const terrainSchema = z.strictObject({
  name,
  group,
  class: z.enum(TERRAIN_CLASSES).describe('What the ground allows.'),
  tags: tags.describe('Map work and objects choose ground by tag. The class is a tag too.'),
  fertility: percent.default(0).describe('How well plants grow here; at 0 nothing spreads to it.'),
  resource: z
    .strictObject({ id: ref('resources'), amount })
    .optional()
    .describe('What a node on this ground holds where the map stores nothing, such as fish or ground water.'),
  look: terrainLookSchema,
});

export const resourceSchema = z.strictObject({
  name,
  color,
  ground: z.enum(RESOURCE_GROUNDS).describe('Where it can lie.'),
  maxAmount: amount,
});

const successor = ref('objects').nullable().describe('The object that it turns into; null removes it.');

export const objectSchema = z.strictObject({
  name,
  group,
  tags: tags.describe('Map work finds objects by tag.'),
  blocks: z.enum(OBJECT_BLOCKS).default('nothing'),
  model: modelId,
  scale: z.number().positive().max(8).default(1).describe('Scales the model.'),
  prefers: tags.describe('Terrain tags. A worker with a choice places an object that prefers the ground.'),
  after: z
    .strictObject({
      seconds: seconds.min(1),
      becomes: successor,
      byFertility: z.boolean().default(false).describe('Poor ground makes it take up to twice as long.'),
    })
    .optional()
    .describe('A timed transition.'),
  on: z.record(id, successor).default({}).describe('Transitions that map work triggers, by trigger name.'),
  spreads: z
    .strictObject({
      seconds: seconds.min(1),
      object: ref('objects'),
      reach: radius.min(1),
      limit: z.int().min(1).max(100).describe('It pauses while this many of its kind are in reach.'),
    })
    .optional()
    .describe('Places offspring nearby from time to time.'),
  lair: lairSchema.optional().describe('Creatures live here until it is attacked and cleared.'),
});
