import { z } from 'zod';
import { id, percent, ref, seconds } from './fields';
import { LEVELS } from './game-options';
import { kind, local, OBJECTIVE_STATES, player, playerNumber, radius, within } from './scenario-fields';

const good = ref('goods').describe('A ware or a kind of worker.');
const area = { in: within, radius };

/** What can be counted. In a script, each is a method of `game` that gives the number. */
export const MEASURES = {
  stock: kind('stock', "Wares or people in a player's warehouses.", { player, good }),
  produced: kind('produced', 'Wares or people that a player has made so far.', { player, good }),
  buildings: kind('buildings', "A player's buildings.", {
    player,
    building: ref('buildings').optional().describe('Only this type. Default: any.'),
    state: z
      .enum(['finished', 'begun', 'connected', 'staffed'])
      .default('finished')
      .describe(
        '"begun" also counts sites, "connected" those that a road joins to a warehouse, and "staffed" only those with their crew or a soldier inside.',
      ),
    ...area,
  }),
  soldiers: kind('soldiers', "All of a player's soldiers.", { player }),
  people: kind('people', "All of a player's people, soldiers included.", { player }),
  roads: kind('roads', "A player's roads, from flag to flag.", { player }),
  land: kind('land', 'Nodes that a player holds.', { player, ...area }),
  explored: kind('explored', 'Nodes that a player has seen.', { player, ...area }),
  visitors: kind('visitors', "A player's people who are out of doors.", { player, ...area }),
  objects: kind('objects', 'Objects on the map.', {
    object: ref('objects').optional().describe('Only this kind.'),
    tag: ref('objectTags').optional().describe('Only those with this tag.'),
    ...area,
  }),
  seconds: kind('seconds', 'Game seconds since the start.', {}),
  variable: kind('variable', 'A variable, as a number. One that was never set is 0.', {
    variable: id.describe("The variable's name."),
  }),
  timesFired: kind('timesFired', 'How often a trigger has fired.', {
    trigger: local('triggers').describe('The trigger.'),
  }),
};

/** What is true or false. In a script, each is a method of `game`. */
export const FACTS = {
  isDefeated: kind('isDefeated', 'A player has lost the last warehouse.', { player }),
  enemiesDefeated: kind('enemiesDefeated', 'A player had enemies, and all are defeated.', { player }),
  objectiveIs: kind('objectiveIs', 'An objective is in a state.', {
    objective: local('objectives').describe('The objective.'),
    state: z.enum(OBJECTIVE_STATES).default('done').describe('The state.'),
  }),
  objectivesDone: kind('objectivesDone', 'There are objectives that are not optional, and all are done.', {}),
  difficultyIs: kind('difficultyIs', 'The scenario is played at a difficulty.', {
    difficulty: z.enum(LEVELS).describe('The difficulty.'),
  }),
  chance: kind('chance', 'A throw of the dice, each time that it is asked.', {
    percent: percent.describe('How often it is true.'),
  }),
};

const not = z.boolean().default(false).describe('True when it would be false, and the other way round.');
const bounds = {
  atLeast: z.number().optional().describe('The least that will do. Default: 1, unless there is a most.'),
  atMost: z.number().optional().describe('The most that will do.'),
  not,
};

type Extended<Kinds extends Record<string, z.ZodObject>, Extra extends z.ZodRawShape> = {
  [Name in keyof Kinds]: z.ZodObject<Kinds[Name]['shape'] & Extra, z.core.$strict>;
}[keyof Kinds];

function extendAll<Kinds extends Record<string, z.ZodObject>, Extra extends z.ZodRawShape>(
  kinds: Kinds,
  extra: Extra,
): [Extended<Kinds, Extra>, ...Extended<Kinds, Extra>[]] {
  return Object.values(kinds).map((one) => one.extend(extra).describe(one.description ?? '')) as never;
}

const simple = [...extendAll(MEASURES, bounds), ...extendAll(FACTS, { not })] as const;
const group = {
  conditions: z.array(z.discriminatedUnion('type', simple)).max(50).describe('Its parts.'),
  not,
};

export const conditionSchema = z.discriminatedUnion('type', [
  ...simple,
  kind('any', 'One of several conditions holds.', group),
  kind('all', 'Each of several conditions holds.', group),
]);
export type ScenarioCondition = z.output<typeof conditionSchema>;
export const conditions = z.array(conditionSchema).max(50);

const somebody = playerNumber.optional().describe('Only for this player. Default: any.');
const happening = { player: somebody, ...area };
const toBuilding = {
  ...happening,
  building: ref('buildings').optional().describe('Only this type. Default: any.'),
};

export const eventSchema = z.discriminatedUnion('type', [
  kind('start', 'The game begins.', {}),
  kind('conditionsMet', 'The conditions under "if" come true. They are looked at every game second.', {}),
  kind('time', 'The clock reaches a time.', { seconds: seconds.describe('Game seconds since the start.') }),
  kind('every', 'Again and again, if the trigger repeats.', {
    seconds: z.int().min(1).max(86_400).describe('Game seconds between two times.'),
  }),
  kind('signal', 'A signal is sent, or the timer of that name runs out.', {
    signal: id.describe("The signal's name."),
  }),
  kind('objective', 'An objective changes its state.', {
    objective: local('objectives').describe('The objective.'),
    state: z.enum(OBJECTIVE_STATES).default('done').describe('Its new state.'),
  }),
  kind('finished', 'A building is finished.', toBuilding),
  kind('landGained', 'A building claims its land.', toBuilding),
  kind('attacked', "A player's building or worker is attacked.", toBuilding),
  kind('captured', "A player takes an enemy's building. The player is the victor.", toBuilding),
  kind('lost', 'A player loses a building to an attack.', toBuilding),
  kind('destroyed', 'A building is torn down, or burns with its land.', toBuilding),
  kind('settled', "A nomad's wagon becomes the headquarters.", happening),
  kind('hutVisited', 'A scout enters a hut.', happening),
  kind('cleared', 'A player clears a lair.', happening),
  kind('defeated', 'A player is defeated.', { player: somebody }),
]);
export type ScenarioEvent = z.output<typeof eventSchema>;
