import { z } from 'zod';
import { description, id, name, percent, ref } from './fields';

const steps = z.int().min(1).max(200);
const share = z.number().min(0).max(1);
const terrain = ref('terrains');
const terrains = z.array(terrain).min(1).max(32);
const objects = z.array(ref('objects')).max(32);

const measureSchema = z.strictObject({
  name,
  counts: z
    .union([
      z
        .enum(['worth', 'room', 'enemy'])
        .describe('Site worth, building room, or steps to the nearest enemy.'),
      z.strictObject({ tag: id.describe('Objects with this tag.') }),
      z.strictObject({ resource: ref('resources').describe('The amount of this resource.') }),
    ])
    .describe('What it counts.'),
  weight: z.number().min(0).max(100).describe('Its part of the score.'),
  half: z.number().positive().describe('The amount that earns half of the weight.'),
  least: z.number().min(0).default(0).describe('A start with less has a problem.'),
  remedy: ref('objects')
    .optional()
    .describe('The object that a fix places, unless the map has its own with that tag.'),
});

/** What makes a start good in one game. */
export const profileSchema = z.strictObject({
  name,
  near: steps.describe('What lies within this walk of a start counts in full.'),
  far: steps.describe('From `near` to here it counts less and less.'),
  tolerance: percent.describe('The starts are balanced if the last is at most this far behind the first.'),
  ships: z.boolean().describe('Whether ships join harbour sites.'),
  ferries: z.boolean().describe("Whether ferries cross water, up to the map's ferry length."),
  harbourSize: z.enum(['small', 'medium', 'large']).describe('The build space that a harbour site needs.'),
  measures: z.record(id, measureSchema).describe('What is counted around each start.'),
});

/** A kind of generated map. */
export const landformSchema = z.strictObject({
  name,
  description,
  water: percent.describe('The usual share of the map.'),
  mountain: percent.describe('The usual share of the land.'),
  forest: percent.describe('The usual share of the land.'),
  span: z.number().min(8).max(256).describe('The size of bays and lakes, in steps.'),
  rim: share.describe("How strongly the sea gathers at the map's edge."),
  straits: z.boolean().default(false).describe('Sea parts the starts, which get harbour sites.'),
  rivers: z.number().min(0).max(8).default(0).describe('Their width in steps; 0 for none.'),
  hills: z.number().min(0).max(30).describe('The height of hills outside the mountains.'),
});

/** What a generated map is made of. */
export const climateSchema = z.strictObject({
  name,
  terrains: z
    .strictObject({
      sea: terrain.describe('Open water.'),
      lake: terrain.describe('Rivers, lakes and the water along coasts.'),
      ford: terrain.describe('Where a way crosses a river.'),
      beach: terrain.describe('Along the sea.'),
      marsh: terrain.describe('Wet ground.'),
      lowland: terrains.describe('From dry to lush.'),
      forest: terrain.describe('Under woods.'),
      upland: terrains.describe('From the plain to the foot of a mountain.'),
      mountain: terrains.describe('From the foot up.'),
      peak: terrain.describe('The highest ground.'),
    })
    .describe('The ground of each kind of place.'),
  objects: z
    .strictObject({
      lowlandTrees: objects.min(1).describe('Woods of the plain.'),
      uplandTrees: objects.min(1).describe('Woods of the hills.'),
      rocks: objects.min(1).describe('From small to large.'),
      plain: objects.min(1).describe('Decorations of open land.'),
      undergrowth: objects.min(1).describe('Decorations of woods.'),
      shore: objects.min(1).describe('Decorations by the water.'),
      game: objects.min(1).describe('Animals on land.'),
      waterfowl: objects.describe('Animals on water.'),
      finds: objects.describe('Placed far from the starts.'),
    })
    .describe('What stands on it.'),
  ores: z.record(ref('resources'), z.number().positive().max(10)).describe('Resource → how common it is.'),
  fish: ref('resources').describe('What lies in its waters.'),
});
