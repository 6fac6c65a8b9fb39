import { z } from 'zod';
import { MAX_SHARE } from '../economy/demand';

const node = z.int().min(0);
const id = z.string().max(64);

const command = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> => z.object({ type: z.literal(type), ...shape });

const scout = z.int().min(1);

const habits = z.object({
  claimRadius: z.int().min(0).max(64),
  farSteps: z.int().min(0).max(128),
  slack: z.int().min(0).max(127),
  unknownWeight: z.number().min(0).max(100),
  range: z.int().min(0).max(2048),
  visitsHuts: z.boolean(),
});

/** Everything that a player can do. Places are nodes and kinds are ids, so that a log outlives record ids. */
export const commandSchema = z.discriminatedUnion('type', [
  command('build', { building: id, node, rotation: z.int().min(0).max(5).optional() }),
  command('placeFlag', { node }),
  command('buildRoad', { path: z.array(node).min(1).max(1000) }),
  command('demolish', { node }),
  command('attack', { node, soldiers: z.int().min(1) }),
  command('retreat', { node }),
  command('upgrade', { node }),
  command('pause', { node, paused: z.boolean() }),
  command('setPriority', { node, priority: z.int().min(0).max(2) }),
  command('setGarrison', { node, soldiers: z.int().min(1) }),
  command('setNewGarrison', { soldiers: z.int().min(0).max(1000) }),
  command('setStorage', { node, good: id, policy: z.enum(['accept', 'refuse', 'clear']) }),
  command('setTransportOrder', { wares: z.array(id).max(10_000) }),
  command('setShare', { ware: id, building: id, share: z.int().min(0).max(MAX_SHARE) }),
  command('setTargetStock', { good: id, count: z.int().min(0).max(10_000) }),
  // From a scenario. Each part is optional, and `forbid`, `switchOff` and `target` replace earlier ones.
  command('steer', {
    forbid: z.array(id).max(1000).optional(),
    switchOff: z.array(id).max(100).optional(),
    request: z
      .array(z.object({ building: id, priority: z.number().optional(), position: node.optional() }))
      .max(100)
      .optional(),
    target: node.nullable().optional(),
  }),
  command('trainScout', { node }),
  command('sendScout', { scout, node }),
  command('explore', { scout, habits: habits.optional() }),
  command('recallScout', { scout }),
  command('moveWagon', { node }),
  command('settle', { node }),
  command('setSoldierShare', { percent: z.int().min(0).max(100) }),
]);

export type Command = z.output<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** Why a command was refused, or null if it was carried out. */
export type Refusal = string | null;
