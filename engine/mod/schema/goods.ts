import { z } from 'zod';
import { amounts, color, count, description, icon, modelId, name, ref } from './fields';
import { fighterSchema } from './war';

const targetStock = z
  .int()
  .min(0)
  .max(10_000)
  .default(0)
  .describe('It counts as "needed" below this stock. Players can change it.');

export const wareSchema = z.strictObject({
  name,
  description,
  color: color.meta({ title: 'Colour', description: 'For charts, and for its stand-in model.' }),
  model: modelId,
  icon,
  targetStock,
});

export const workerSchema = z.strictObject({
  name,
  description,
  model: modelId,
  icon,
  targetStock,
  cost: amounts.optional().describe('What a warehouse makes one from. Without it, only recipes make one.'),
  animal: z.boolean().default(false).describe('Animals do not count as population.'),
  becomes: ref('workers')
    .optional()
    .describe("The senior, who can also fill this worker's post, or a soldier's next level."),
  experience: count.optional().describe('Finished recipes that it takes to become the senior.'),
  soldier: fighterSchema.optional().describe('Makes this worker a soldier.'),
});
