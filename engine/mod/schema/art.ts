import { z } from 'zod';
import { asset, color, id, ref } from './fields';

const coordinate = z.number().min(-3600).max(3600);
const vector = z.tuple([coordinate, coordinate, coordinate]);
const length = z.number().positive().max(16);
const share = z.number().min(0).max(1);
const taper = z.number().min(0).max(4);

export const terrainLookSchema = z.strictObject({
  color: color.describe('The main colour. For water, the colour far from the shore.'),
  patches: color.optional().describe('A second colour, in drifting patches. For water, the shallows.'),
  grain: share.default(0.3).describe('How mottled it is: 0 is as smooth as snow, 1 as rough as scree.'),
  glow: z.boolean().default(false).describe('The second colour runs in shining veins, as in lava.'),
});

export const SHAPES = ['box', 'roof', 'cylinder', 'cone', 'ball', 'dome', 'rock'] as const;
export type Shape = (typeof SHAPES)[number];

export const MOTIONS = ['spin', 'swing', 'bob', 'smoke'] as const;
export const LIMBS = ['leftLeg', 'rightLeg', 'leftArm', 'rightArm'] as const;

const paint = z
  .union([color, id])
  .meta({ widget: 'paint' })
  .describe('A colour such as "#8a6f4d", a name from "colors", or "player" for the owner\'s colour.');
const colors = z.record(id, color).default({});

const motionSchema = z.strictObject({
  kind: z.enum(MOTIONS).describe('Smoke rises, swells and vanishes, and is hidden at rest.'),
  axis: z.enum(['x', 'y', 'z']).default('y').describe("One of the part's own axes, through its `at`."),
  amount: coordinate
    .optional()
    .describe('Degrees each way for a swing (30); length of a bob (0.05) or smoke (0.6).'),
  seconds: z.number().min(0.1).max(60).default(2).describe('The length of one cycle.'),
  phase: share.default(0).describe('Where in the cycle it starts.'),
  always: z.boolean().default(false).describe('Moves all through a game, not only during work.'),
});

const partFields = z.strictObject({
  shape: z.enum(SHAPES).optional().describe("A roof's ridge runs from left to right."),
  model: ref('models').optional().describe('Another model, drawn here.'),
  file: asset('gltf').optional().describe('A glTF file, drawn here, such as "assets/mill.glb".'),
  size: z
    .tuple([length, length, length])
    .default([1, 1, 1])
    .describe("A shape's width, height and depth. One unit is one step between nodes."),
  at: vector.default([0, 0, 0]).describe("The middle of the part's base: right, up and to the front."),
  turn: vector.default([0, 0, 0]).describe('Degrees about x, then z, then y, around `at`.'),
  scale: length.default(1).describe('Scales the part and all that it holds.'),
  color: paint.optional().describe('Default: the colour of the part that holds this one.'),
  colors: colors.describe('Replaces named colours within this part, to recolour a reused model.'),
  taper: z
    .union([taper, z.tuple([taper, taper])])
    .default(1)
    .describe(
      "The top's size as a share of the base's; a pair gives width and depth apart. For boxes, cylinders and roofs.",
    ),
  sides: z.int().min(3).max(16).optional().describe('Of a cylinder, cone, ball, dome or rock.'),
  glow: z.boolean().default(false).describe('Shines whatever the light.'),
  mirror: z
    .enum(['x', 'z', 'xz'])
    .optional()
    .describe('Adds mirror images. In x, left and right limbs swap.'),
  repeat: z
    .strictObject({
      count: z.int().min(2).max(32).describe('How many copies there are.'),
      step: vector.default([0, 0, 0]).describe('Each copy moves on by this much.'),
      turn: vector
        .default([0, 0, 0])
        .describe("Each copy turns on by this much, around its holder's origin."),
    })
    .optional()
    .describe('Draws it several times. The copies of smoke spread over the cycle.'),
  motion: motionSchema.optional().describe('How it moves while the building or unit works.'),
  limb: z.enum(LIMBS).optional().describe('Swings about `at` as the unit walks, carries, works or fights.'),
});

export type Motion = z.output<typeof motionSchema>;
export type Part = z.output<typeof partFields> & { parts?: Part[] };
export type PartInput = z.input<typeof partFields> & { parts?: PartInput[] };

const partSchema: z.ZodType<Part, PartInput> = partFields
  .extend({
    get parts() {
      return z.array(partSchema).min(1).max(200).optional().describe('A group, placed and moved as one.');
    },
  })
  .refine(
    (part) => [part.shape, part.model, part.file, part.parts].filter(Boolean).length === 1,
    'a part has exactly one of "shape", "model", "file" and "parts"',
  );

export const modelSchema = z.strictObject({
  colors: colors.describe('Named colours. Those of the model "palette" are known to every model.'),
  parts: z
    .array(partSchema)
    .max(200)
    .default([])
    .describe('Each has exactly one of "shape", "model", "file" and "parts".'),
  carry: vector.default([0, 0.5, 0]).describe('Where a unit holds the ware that it carries.'),
  banner: vector.optional().describe("The foot of a building's banner. Default: beside the door."),
});

export type Model = z.output<typeof modelSchema>;
