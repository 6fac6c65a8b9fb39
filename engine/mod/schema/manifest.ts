import semver from 'semver';
import { z } from 'zod';
import { description, id, name } from './fields';

export const MOD_FORMAT = 1;

export const manifestSchema = z.strictObject({
  $schema: z.string().optional(),
  format: z.literal(MOD_FORMAT),
  id,
  name,
  version: z.string().refine((text) => semver.valid(text) !== null, 'a version is written like "1.0.0"'),
  description,
  dependencies: z
    .record(
      id,
      z.string().refine((text) => semver.validRange(text) !== null, 'a range is written like "^1.0.0"'),
    )
    .default({}),
});

export type Manifest = z.output<typeof manifestSchema>;
