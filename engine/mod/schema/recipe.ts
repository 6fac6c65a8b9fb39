import { z } from 'zod';
import { amounts, count, percent, radius, ref, seconds } from './fields';

export type ConditionData =
  | { needed: string }
  | { inStock: string; atLeast: number }
  | { needsExperience: true }
  | { and: ConditionData[] }
  | { or: ConditionData[] }
  | { not: ConditionData };

const conditionSchema: z.ZodType<ConditionData> = z.lazy(() =>
  z.union([
    z.strictObject({
      needed: ref('goods').describe(
        'True while the network has less than its target stock, or an open post waits for it.',
      ),
    }),
    z.strictObject({
      inStock: ref('goods').describe('True if this building holds it.'),
      atLeast: count.default(1).describe('How many it must hold.'),
    }),
    z.strictObject({
      needsExperience: z.literal(true).describe('True while one of the crew can still learn.'),
    }),
    z
      .strictObject({ and: z.array(conditionSchema).min(1).describe('All of these are true.') })
      .meta({ title: 'All of' }),
    z
      .strictObject({ or: z.array(conditionSchema).min(1).describe('One of these is true.') })
      .meta({ title: 'Any of' }),
    z.strictObject({ not: conditionSchema }).describe('This is false.'),
  ]),
);

const inputs = z
  .record(
    z
      .string()
      .regex(/^[^|]+(\|[^|]+)*$/)
      .meta({ refers: 'goods', either: true }),
    count,
  )
  .describe('Wares or people, with counts. "fish|meat" takes any mix.');

const workSchema = z.strictObject({
  find: z
    .union([
      z.strictObject({ tag: ref('objectTags').describe('An object with this tag.') }),
      z.strictObject({ resource: ref('resources').describe('A node that holds this resource.') }),
      z.strictObject({
        ground: ref('groundTags').describe('A free node whose terrain has this tag or class.'),
      }),
    ])
    .describe('What to look for.'),
  reach: radius.meta({
    description: 'How far it looks. A worker who walks counts his steps from the flag.',
    examples: [6],
  }),
  seconds: seconds.meta({ title: 'Time', description: 'How long the work takes on the spot.' }),
  walk: z.boolean().default(true).describe('False for work done from inside, as in a mine or a well.'),
  do: z
    .union([
      z.literal('take').describe('Removes the object, or one unit of the resource.'),
      z.strictObject({ transform: ref('triggers').describe("Fires this trigger of the object's `on`.") }),
      z.strictObject({ place: ref('objectTags').describe('Places an object with this tag.') }),
      z.strictObject({ restock: count.describe('Adds this much of the resource, also where it ran out.') }),
      z.strictObject({ terrain: ref('terrains').describe('Changes the ground around the node.') }),
    ])
    .describe('What to do there.'),
  yield: count.default(1).describe('How many times one unit of a resource can be taken, on average.'),
  whenEmpty: percent
    .default(0)
    .describe('Without walking: the chance that taking a resource succeeds once none is left.'),
});

const stepSchema = z.union([
  z.strictObject({ consume: inputs }),
  z.strictObject({ wait: seconds.describe('Takes time.') }),
  z.strictObject({ produce: amounts.describe('Makes wares, or up to 16 people.') }),
  z.strictObject({
    train: ref('workers').describe('Raises one soldier of this level, who is inside, to the next.'),
  }),
  z
    .strictObject({ work: workSchema.describe('Works on the map. If that fails, the recipe ends there.') })
    .meta({ title: 'Map work' }),
]);

export const recipeSchema = z
  .strictObject({
    when: conditionSchema.optional().describe('The recipe is skipped while this is false.'),
    steps: z
      .array(stepSchema)
      .min(1)
      .max(64)
      .optional()
      .describe('Done in order. They take the place of inputs, time and outputs.'),
    inputs: inputs.optional(),
    time: seconds.optional().describe('How long one run takes.'),
    outputs: amounts.optional().describe('The wares or people that one run makes.'),
  })
  .refine(
    (recipe) =>
      recipe.steps ? !(recipe.inputs ?? recipe.time ?? recipe.outputs) : recipe.time !== undefined,
    'a recipe has either "steps", or "time" with "inputs" and "outputs"',
  );

export type RecipeData = z.output<typeof recipeSchema>;
export type StepData = z.output<typeof stepSchema>;
export type WorkData = z.output<typeof workSchema>;
