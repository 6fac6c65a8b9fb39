import { z } from 'zod';
import { amounts, description, name, ref, refSet } from './fields';

export const tribeSchema = z.strictObject({
  name,
  description,
  order: z.int().default(100).describe('Tribes are listed, and dealt to seats, from the lowest up.'),
  headquarters: ref('buildings').describe('The first warehouse.'),
  buildings: refSet('buildings')
    .max(1000)
    .describe('What its players can build. Upgrades need not be listed.'),
  settler: ref('workers').describe('The worker who is born in warehouses.'),
  carrier: ref('workers').describe('The worker who carries wares along a road.'),
  packAnimal: ref('workers').optional().describe('The second carrier of a paved road.'),
  builder: ref('workers').describe('The worker who builds.'),
  soldier: ref('workers').describe('The lowest level of soldier.'),
  scout: ref('workers').optional().describe('The worker who explores.'),
  wagon: ref('workers')
    .optional()
    .describe('The worker that a nomad start begins with, and that becomes the headquarters.'),
  populationCap: z.boolean().default(true).describe('Whether housing limits the population.'),
  stock: amounts.describe('The wares and people that it starts with.'),
  transportOrder: refSet('wares').default([]).describe('Wares that carriers take first, highest first.'),
});

export const aiSchema = z.strictObject({
  name,
  description,
  script: z.string().describe('The script whose default export is the agent, such as "ai/agent.ts".'),
  tables: z
    .string()
    .optional()
    .describe('A folder of tables that override cells of those beside the script.'),
  tablesRoot: z
    .string()
    .optional()
    .describe('For a copy of an AI: the folder in which its script looks up every table.'),
});
