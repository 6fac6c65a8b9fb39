import { z } from 'zod';
import { description, id, name, ref, refSet, seconds } from './fields';
import { LEVELS, MAX_PLAYERS, ROUTER_NAMES, STARTS } from './game-options';
import { actions, placedBuilding, placedRoad, standingOrders } from './scenario-actions';
import { conditions, eventSchema } from './scenario-conditions';
import { kind, local, picture, place, position, reach, text } from './scenario-fields';

export const scenarioPlayerSchema = z.strictObject({
  name: name.optional().describe('The name that players see.'),
  tribe: ref('tribes').describe('Its tribe.'),
  ai: ref('ais').optional().describe('The AI that plays it. Without one, a human does.'),
  passive: z
    .boolean()
    .default(false)
    .describe('Nobody plays it: it does only what the scenario makes it do.'),
  level: z.enum(LEVELS).optional().describe("How well its AI plays. Default: the scenario's difficulty."),
  team: z.int().min(1).max(MAX_PLAYERS).optional().describe('Players with the same number are allies.'),
  slot: z
    .int()
    .min(1)
    .max(64)
    .optional()
    .describe("Which of the map's starts it has. Default: its own number."),
  start: z.enum(STARTS).optional().describe("What it begins with. Default: the scenario's start."),
  tribeStock: z.boolean().default(true).describe("Whether it begins with its tribe's usual stock."),
  stock: z
    .record(ref('goods'), z.int().min(0).max(10_000))
    .default({})
    .describe('Wares and people that it begins with, each in place of the usual number.'),
  allowed: refSet('buildings')
    .max(1000)
    .optional()
    .describe('The only buildings that it can build. Default: all.'),
  forbidden: refSet('buildings').max(1000).default([]).describe('Buildings that it cannot build.'),
  ...standingOrders,
});

export const regionSchema = z.strictObject({
  at: position.describe('Its centre, as [x, y].'),
  radius: reach.default(3).describe('Steps around the centre.'),
});

export const placedBuildingSchema = z.strictObject({
  ...placedBuilding,
  at: position.describe('Where, as [x, y].'),
  difficulties: z.array(z.enum(LEVELS)).optional().describe('It stands only at these. Default: all.'),
});

export const placedRoadSchema = z.strictObject({
  ...placedRoad,
  path: z
    .array(position)
    .min(2)
    .max(200)
    .describe(placedRoad.path.description ?? ''),
});

export const speakerSchema = z.strictObject({ name, picture });

export const messageSchema = z.strictObject({
  speaker: local('speakers').optional().describe('Who says it.'),
  title: name.optional().describe('A heading.'),
  text: text.describe('What is said. {name} stands for a variable.'),
  picture: picture.describe("A picture in assets/, in place of the speaker's."),
  at: place.optional().describe('Where the camera goes while it is shown.'),
  pause: z.boolean().default(true).describe('Whether the game waits until it is read.'),
});

export const objectiveSchema = z.strictObject({
  text: name.describe('What is to be done, in a line.'),
  hint: text.default('').describe('How to go about it.'),
  optional: z.boolean().default(false).describe('The scenario can be won without it.'),
  hidden: z.boolean().default(false).describe('It counts and shows only once an action opens it.'),
  done: conditions
    .default([])
    .describe('It is done when all of these hold. With none, an action must do it.'),
  failed: conditions
    .default([])
    .describe('It fails when all of these hold, and unless it is optional the scenario is lost.'),
});

export const triggerSchema = z.strictObject({
  description: description.describe('A note for its makers.'),
  when: eventSchema.describe('The event that it waits for.'),
  if: conditions.default([]).describe('All of these must hold then.'),
  then: actions.default([]).describe('What it does, in order.'),
  repeat: z.boolean().default(false).describe('Whether it can fire more than once.'),
  on: z
    .boolean()
    .default(true)
    .describe('Whether it is on from the start. If not, an action switches it on.'),
});

const stepName = id.describe('Saves and playtests find the step by this name.');

export const stepSchema = z.discriminatedUnion('type', [
  kind('say', 'Shows a message.', { name: stepName, message: local('messages').describe('The message.') }),
  kind('wait', 'Waits for a time.', { name: stepName, seconds: seconds.describe('Game seconds.') }),
  kind('waitUntil', 'Waits until conditions hold.', {
    name: stepName,
    conditions: conditions.describe('All must hold.'),
    ifSkipped: actions
      .default([])
      .describe('Stands in for the player when a playtest starts at a later step.'),
  }),
  kind('do', 'Does something.', { name: stepName, actions: actions.describe('What it does, in order.') }),
]);

export const sequenceSchema = z.strictObject({
  starts: z.boolean().default(true).describe('Whether it starts with the game. If not, an action starts it.'),
  steps: z.array(stepSchema).max(500).describe('They run one after the other.'),
});

export const scenarioSchema = z.strictObject({
  name,
  description: text.default('').describe('What it is about.'),
  picture,
  map: z.string().max(300).describe('A map of this mod or of a dependency, such as "maps/isle.map.json".'),
  script: z.string().max(300).optional().describe('A script with more triggers and sequences.'),
  start: z.enum(STARTS).default('headquarters').describe('What players begin with.'),
  router: z.enum(ROUTER_NAMES).default('table').describe('How wares find their way.'),
  players: z
    .array(scenarioPlayerSchema)
    .min(1)
    .max(MAX_PLAYERS)
    .describe('Numbered from 1. The scenario is won or lost for the first.'),
  regions: z.record(id, regionSchema).default({}).describe('Named places on the map.'),
  buildings: z.array(placedBuildingSchema).max(2000).default([]).describe('What stands at the start.'),
  roads: z.array(placedRoadSchema).max(2000).default([]).describe('The roads at the start.'),
  speakers: z.record(id, speakerSchema).default({}).describe('Who speaks in messages.'),
  messages: z.record(id, messageSchema).default({}).describe('What triggers and steps can say.'),
  objectives: z.record(id, objectiveSchema).default({}).describe('What the player is asked to do.'),
  variables: z
    .record(id, z.number())
    .default({})
    .describe('Their first values, unless an earlier mission carries one of the same name.'),
  carries: z.array(id).max(100).default([]).describe('The variables that a win hands to later missions.'),
  triggers: z
    .record(id, triggerSchema)
    .default({})
    .describe('When, if, then. They fire in the order of their ids.'),
  sequences: z.record(id, sequenceSchema).default({}).describe('Lists of steps, which run side by side.'),
  win: conditions
    .prefault([{ type: 'objectivesDone' }, { type: 'enemiesDefeated' }])
    .describe('Any one of these wins. Default: all objectives are done, or all enemies defeated.'),
  lose: conditions
    .prefault([{ type: 'isDefeated' }])
    .describe('Any one of these loses. Default: the first player is defeated.'),
  winMessage: local('messages').optional().describe('Shown on a win, unless an action names another.'),
  loseMessage: local('messages').optional().describe('Shown on a loss, unless an action names another.'),
});

export const campaignSchema = z.strictObject({
  name,
  description: text.default('').describe('What it is about.'),
  picture,
  missions: z
    .array(
      z.strictObject({
        scenario: ref('scenarios').describe('The scenario.'),
        needs: refSet('scenarios')
          .max(100)
          .optional()
          .describe('The missions to win first. Default: the one before.'),
      }),
    )
    .min(1)
    .max(100)
    .describe('In the order of the story.'),
});

export type ScenarioPlayer = z.output<typeof scenarioPlayerSchema>;
export type ScenarioTrigger = z.output<typeof triggerSchema>;
export type ScenarioStep = z.output<typeof stepSchema>;
