import { z } from 'zod';

export const id = z
  .string()
  .regex(
    /^[a-z][a-z0-9_-]{0,63}$/,
    'an id is lower-case letters, digits, "_" and "-", and starts with a letter',
  );

/** What an id or path names: a section's entries, wares and workers together, a kind of tag or of asset. */
export type Referent =
  | 'wares'
  | 'workers'
  | 'goods'
  | 'buildings'
  | 'tribes'
  | 'objects'
  | 'terrains'
  | 'resources'
  | 'creatures'
  | 'models'
  | 'sounds'
  | 'ais'
  | 'scenarios'
  | 'objectTags'
  | 'groundTags'
  | 'triggers'
  | 'images'
  | 'audio'
  | 'gltf';

/** What a field's `.meta()` may tell forms and refactorings, beside its `title` and `description`. */
export interface Hints {
  refers?: Referent;
  /** What it names in the scenario that it stands in. */
  local?:
    'players' | 'positions' | 'regions' | 'speakers' | 'messages' | 'objectives' | 'triggers' | 'sequences';
  /** Several ids may stand here, joined by "|". */
  either?: boolean;
  unit?: string;
  widget?: 'color' | 'paint' | 'paragraph';
}

/** An id that names something else. Forms offer a picker for it, and renaming follows it. */
export const ref = (refers: Referent): z.ZodString => id.meta({ refers });
/** A list in which a second mention means nothing, so forms do not offer one. */
export const refSet = (refers: Referent): z.ZodArray<z.ZodString> =>
  z.array(ref(refers)).meta({ uniqueItems: true });
export const asset = (refers: 'images' | 'audio' | 'gltf'): z.ZodString =>
  z.string().max(400).meta({ refers });

export const name = z.string().min(1).max(200).describe('The name that players see.');
export const description = z
  .string()
  .max(2000)
  .meta({ widget: 'paragraph' })
  .default('')
  .describe('A sentence for tooltips.');
export const color = z
  .string()
  .regex(/^#[0-9a-fA-F]{6}$/, 'a colour is written like "#8a6f4d"')
  .meta({ widget: 'color' });
export const seconds = z.number().min(0).max(86_400).meta({ unit: 's' });
export const percent = z.int().min(0).max(100).meta({ unit: '%' });
export const count = z.int().min(1).max(10_000);
export const radius = z.int().min(0).max(32).meta({ unit: 'steps' });
export const amounts = z.record(ref('goods'), count);
export const wareAmounts = z.record(ref('wares'), count);
export const tags = z.array(id).max(32).default([]);
export const modelId = ref('models')
  .optional()
  .describe("The model to draw. Default: the one with this entry's id.");
export const icon = asset('images')
  .optional()
  .describe('A PNG in assets/, of up to 1024×1024, for menus and lists. Default: a picture of the model.');
