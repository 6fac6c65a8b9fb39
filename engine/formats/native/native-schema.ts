import { z } from 'zod';
import { MAX_SIDE, MAX_STARTS, MIN_SIDE } from '../../map/map-data';

export const NATIVE_FORMAT = 1;
export const NATIVE_ENDING = '.map.json';

const side = z.int().min(MIN_SIDE).max(MAX_SIDE);
const position = z.tuple([z.int(), z.int()]);
const rows = z.array(z.string());
const layer = z.strictObject({ legend: z.record(z.string(), z.string()), rows });
const animals = z.array(z.tuple([z.int(), z.int(), z.string()])).default([]);
const text = z.string().default('');

export const nativeSchema = z.strictObject({
  format: z.literal(NATIVE_FORMAT),
  name: text,
  author: text,
  description: text,
  hint: text,
  tags: z.array(z.string()).default([]),
  teams: z.array(z.array(z.array(z.int().min(0)))).default([]),
  ferryLength: z.int().min(0).default(0),
  width: side,
  height: side,
  wrapX: z.boolean().default(false),
  wrapY: z.boolean().default(false),
  starts: z.array(position.nullable()).max(MAX_STARTS).default([]),
  harbours: z.array(position).default([]),
  heights: rows,
  terrains: layer,
  objects: layer,
  resources: layer,
  amounts: rows,
  animals,
  origin: z
    .strictObject({
      format: z.string(),
      settings: z.record(z.string(), z.string()),
      layers: z
        .record(z.string(), layer)
        .refine((layers) => Object.keys(layers).length <= 16, 'more than 16 layers'),
      animals,
      archive: z.string().optional(),
    })
    .optional(),
});

export type NativeFile = z.output<typeof nativeSchema>;
export type NativeLayer = z.output<typeof layer>;
