import { z } from 'zod';
import { count, description, modelId, name, radius, ref, seconds } from './fields';

export const fighterSchema = z.strictObject({
  health: count.meta({ description: 'The damage that fells it.', examples: [100] }),
  attack: count.meta({ description: 'The damage of one blow.', examples: [20] }),
  armour: z.int().min(0).max(90).default(0).describe('The percentage of damage that is turned away.'),
  speed: z.int().min(25).max(400).default(100).describe("In a fight, as a percentage of a worker's."),
  matrix: z
    .string()
    .max(200)
    .default('war/soldier')
    .describe('The table by which it acts in a fight, without ".csv".'),
});

export const creatureSchema = z.strictObject({ name, description, model: modelId, ...fighterSchema.shape });

export const lairSchema = z.strictObject({
  creatures: z
    .array(ref('creatures'))
    .min(1)
    .max(32)
    .describe('Who lives here; list a creature twice for two of it.'),
  range: radius.min(2).describe('Whoever comes this close is attacked.'),
  respawnSeconds: seconds.min(1).describe('The time in which one fallen creature is replaced.'),
});

const bounds = z
  .strictObject({
    min: z.number().default(0).describe('The least.'),
    max: z.number().default(1_000_000).describe('The most.'),
  })
  .optional();

export const measuresSchema = z.strictObject({
  health: bounds.describe('Its own health, in percent.'),
  foes: bounds.describe('Enemies in sight.'),
  engaged: bounds.describe('Enemies that it can strike from where it stands.'),
  open: bounds.describe('Enemies in sight that have a melee place free.'),
  foeSteps: bounds.describe('The distance to the nearest enemy.'),
  friends: bounds.describe('Allies in sight.'),
  friendHealth: bounds.describe('The health of the worst hurt ally in sight, in percent; 100 with none.'),
});

export const fightStateSchema = z.strictObject({
  description,
  when: measuresSchema.describe('The state applies while all of these are within their bounds.'),
});

const DEEDS = ['strike', 'charge', 'cast', 'heal', 'loiter', 'flee', 'carryOn'] as const;

export const fightActionSchema = z.strictObject({
  description,
  does: z.enum(DEEDS).describe('What the fighter does.'),
  power: z
    .int()
    .min(0)
    .max(10_000)
    .default(100)
    .describe('Damage or healing, as a percentage of its attack.'),
  reach: radius.default(1).describe('How far it casts or heals.'),
  seconds: seconds
    .min(0.1)
    .optional()
    .describe('How long a blow, spell or healing takes. Default: one turn.'),
});
