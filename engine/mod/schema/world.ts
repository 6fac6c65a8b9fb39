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
    .strictObject({
      id: ref('resources').describe('The resource.'),
      amount: amount.describe('On each node.'),
    })
    .optional()
    .describe('What a node on this ground holds where the map stores nothing, such as fish or ground water.'),
  look: terrainLookSchema.describe('How it is drawn.'),
});

export const resourceSchema = z.strictObject({
  name,
  color: color.describe('For overlays and palettes.'),
  ground: z.enum(RESOURCE_GROUNDS).describe('Where it can lie.'),
  maxAmount: amount.describe('The most that a node holds.'),
});

const successor = ref('objects').nullable().describe('The object that it turns into; null removes it.');

export const objectSchema = z.strictObject({
  name,
  group,
  tags: tags.describe('Map work and `builtOn` find objects by tag. One without tags makes way for planting.'),
  blocks: z.enum(OBJECT_BLOCKS).default('nothing').describe('What cannot be done on its node.'),
  model: modelId,
  scale: z.number().positive().max(8).default(1).describe('Scales the model.'),
  prefers: tags.describe('Terrain tags. A worker with a choice places an object that prefers the ground.'),
  after: z
    .strictObject({
      seconds: seconds.min(1).describe('Give or take a quarter.'),
      becomes: successor,
      byFertility: z.boolean().default(false).describe('Poor ground makes it take up to twice as long.'),
    })
    .optional()
    .describe('A timed transition.'),
  on: z.record(id, successor).default({}).describe('Transitions that map work triggers, by trigger name.'),
  spreads: z
    .strictObject({
      seconds: seconds.min(1).describe('Between two tries, give or take a quarter.'),
      object: ref('objects').describe('The offspring.'),
      reach: radius.min(1).describe('How far away it can appear.'),
      limit: z.int().min(1).max(100).describe('It pauses while this many of its kind are in reach.'),
    })
    .optional()
    .describe('Places offspring on fertile ground nearby from time to time.'),
  lair: lairSchema.optional().describe('Creatures live here until it is attacked and cleared.'),
});
