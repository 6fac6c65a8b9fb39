import { z } from 'zod';

export const id = z
  .string()
  .regex(
    /^[a-z][a-z0-9_-]{0,63}$/,
    'an id is lower-case letters, digits, "_" and "-", and starts with a letter',
  );

export const name = z.string().min(1).max(200).describe('The name that players see.');
export const description = z.string().max(2000).default('').describe('A sentence for tooltips.');
export const color = z.string().regex(/^#[0-9a-fA-F]{6}$/, 'a colour is written like "#8a6f4d"');
export const seconds = z.number().min(0).max(86_400);
export const percent = z.int().min(0).max(100);
export const count = z.int().min(1).max(10_000);
export const radius = z.int().min(0).max(32);
export const amounts = z.record(id, count);
export const tags = z.array(id).max(32).default([]);
export const modelId = id.optional().describe("The model to draw. Default: the one with this entry's id.");
