import { z } from 'zod';
import { id } from './fields';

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

/** One foreign map format's names, each with its counterpart in the world. */
export const importNamesSchema = z.strictObject({
  terrains: names,
  objects: names,
  resources: names,
  guesses: z.strictObject({ terrains: guesses, objects: guesses, resources: guesses }).prefault({}),
});
