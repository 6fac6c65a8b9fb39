import semver from 'semver';
import { z } from 'zod';
import { description, id, name } from './fields';

export const MOD_FORMAT = 1;

export const version = z
  .string()
  .refine((text) => semver.valid(text) === text.split('+')[0], 'a version is written like "1.0.0"');

export const dependencies = z
  .record(
    id,
    z
      .string()
      .max(256)
      .refine((text) => semver.validRange(text) !== null, 'a range is written like "^1.0.0"'),
  )
  .default({})
  .describe('The mods that this one builds on, each with a semver range.');

const line = z.string().min(1).max(200);

export const manifestSchema = z.strictObject({
  $schema: z.string().optional().describe('Where an editor finds help for this file.'),
  format: z.literal(MOD_FORMAT).describe('The version of the mod format.'),
  id: id.describe('What other mods and catalogues know it by.'),
  name,
  version: version.describe('A semver version, such as "1.0.0".'),
  description,
  dependencies,
  authors: z.array(line).max(32).optional().describe('Who made it.'),
  license: line.optional().describe('What others may do with it, as an SPDX id such as "CC-BY-4.0".'),
  homepage: z
    .url({ protocol: /^https?$/, error: 'a homepage is written like "https://example.org/my-mod"' })
    .max(500)
    .optional()
    .describe('A web page about the mod.'),
  tags: z.array(id).max(12).optional().describe('Words to find it by in a catalogue.'),
  readme: line.optional().describe('A Markdown file of the mod. Default: "README.md".'),
  thumbnail: line.optional().describe('A PNG file of the mod. Default: "thumbnail.png".'),
});

export type Manifest = z.output<typeof manifestSchema>;
