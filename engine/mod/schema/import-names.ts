import { z } from 'zod';
import { id, percent, ref } from './fields';

const foreignName = z
  .string()
  .max(200)
  .regex(/^[^*]*\*?[^*]*$/, 'a name may hold one "*" at most');

const names = z
  .record(foreignName, z.string().regex(/^[a-z0-9_*-]{1,64}$/, 'expected an id, which may hold a "*"'))
  .default({})
  .describe(
    'Foreign name → id. A "*" matches any text, and stands for that text in the id. ' +
      '"LANDSCAPE/name" applies in that landscape only.',
  );

const guesses = z
  .record(z.string().max(200), id)
  .default({})
  .describe('Words → id, for unknown names. The first entry whose words all occur in the name wins.');

const exportNames = z
  .record(
    z.string().regex(/^[a-z0-9_-]*\*?[a-z0-9_-]*$/, 'expected an id, which may hold a "*"'),
    foreignName,
  )
  .default({})
  .describe('Id → foreign name, where the first row that leads to the id is not the one to write.');

const biome = z.strictObject({
  tiles: z.array(z.string()).default([]).describe('The Freeciv terrains that become this.'),
  upTo: z
    .int()
    .min(0)
    .max(60)
    .optional()
    .describe('In a height map, it covers the ground up to this height.'),
  terrains: z.array(ref('terrains')).min(1).describe('They share the ground in patches.'),
  height: z.int().min(0).max(60).default(10).describe('The level of invented relief.'),
  roughness: z.number().min(0).max(30).default(0).describe('How far invented relief strays from that level.'),
  objects: z
    .record(ref('objects'), percent)
    .default({})
    .describe('The share of nodes that each covers, in clumps.'),
  animals: z.array(ref('objects')).default([]).describe('The animals that live here.'),
  resources: z.array(ref('resources')).default([]).describe('They share the ground in seams.'),
});

/** One foreign map format's names, each with its counterpart in the world. */
export const importNamesSchema = z.strictObject({
  terrains: names,
  objects: names,
  resources: names,
  guesses: z
    .strictObject({ terrains: guesses, objects: guesses, resources: guesses })
    .prefault({})
    .describe('For names that no row holds.'),
  exports: z
    .strictObject({
      terrains: exportNames,
      objects: exportNames,
      resources: exportNames,
      border: z.string().max(200).default('').describe('The foreign terrain that closes the edges of a map.'),
    })
    .prefault({})
    .describe('What an export writes.'),
  biomes: z
    .record(id, biome)
    .default({})
    .describe('What is invented for files that hold only tiles or heights.'),
});
