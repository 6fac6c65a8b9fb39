import { z } from 'zod';
import { color } from './fields';

const vector = z.tuple([z.number(), z.number(), z.number()]);

export const terrainLookSchema = z.strictObject({
  color,
});

const partSchema = z.strictObject({
  shape: z.enum(['box', 'roof', 'cylinder', 'cone', 'ball', 'rock']),
  size: vector.describe('Width, height and depth. One unit is one step between nodes.'),
  at: vector.default([0, 0, 0]).describe("The middle of the part's base: right, up and towards the door."),
  turn: vector.default([0, 0, 0]).describe('Degrees about each axis.'),
  color: z.union([color, z.literal('player')]),
});

export const modelSchema = z.strictObject({
  parts: z.array(partSchema).min(1).max(200),
});

export type Model = z.output<typeof modelSchema>;
