import { z } from 'zod';
import { amounts, color, count, description, id, modelId, name } from './fields';

const targetStock = z.int().min(0).max(10_000).default(0).describe('It counts as "needed" below this stock.');

export const wareSchema = z.strictObject({ name, description, color, model: modelId, targetStock });

export const fighterSchema = z.strictObject({
  health: count,
  attack: count.describe('The damage of one blow.'),
  armour: z.int().min(0).max(90).default(0).describe('The percentage of damage that is turned away.'),
});

export const workerSchema = z.strictObject({
  name,
  description,
  model: modelId,
  targetStock,
  cost: amounts.optional().describe('What a warehouse makes one from. Without it, only recipes make one.'),
  animal: z.boolean().default(false).describe('Animals do not count as population.'),
  becomes: id
    .optional()
    .describe("The senior, who can also fill this worker's post, or a soldier's next level."),
  experience: count.optional().describe('Finished recipes that it takes to become the senior.'),
  soldier: fighterSchema.optional(),
});
