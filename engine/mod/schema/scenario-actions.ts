import { z } from 'zod';
import { id, ref, refSet, seconds } from './fields';
import {
  at,
  kind,
  local,
  OBJECTIVE_STATES,
  place,
  PLACE_FORMS,
  player,
  radius,
  text,
} from './scenario-fields';

const buildings = refSet('buildings').max(1000).describe('Types of building.');
// A script's sum may well come to 0.
const goods = z.record(ref('goods'), z.int().min(0).max(10_000)).describe('How many of each.');
const variable = id.describe("The variable's name.");
const signal = id.describe("The signal's name.");
const sequence = local('sequences').describe('The sequence.');
const soldiers = z.int().min(0).max(32);
const rank = ref('workers').optional().describe("The soldiers' rank. Default: the tribe's lowest.");
const closing = local('messages').optional().describe('The message that says why.');

export const placedBuilding = {
  player,
  building: ref('buildings').describe("A type of the player's tribe."),
  at,
  rotation: z.int().min(0).max(5).default(0).describe('Sixths of a turn, for a wall.'),
  finished: z.boolean().default(true).describe('False for a construction site.'),
  soldiers: soldiers.default(1).describe('How many are in it, as far as it has places.'),
  rank,
  connect: z.boolean().default(false).describe('Lays a road from it to the network.'),
};

export const placedRoad = {
  player,
  path: z
    .array(place)
    .min(2)
    .max(200)
    .describe('The places that it passes, joined by the shortest ways. Each end gets a flag.'),
};

export const standingOrders = {
  switchOff: z
    .array(z.string().max(64))
    .max(100)
    .optional()
    .describe('Behaviours that rest, such as "WageWar".'),
};

/** What a trigger or a step can do. In a script, each is a method of `game` that takes the same fields. */
export const ACTIONS = {
  say: kind('say', 'Shows a message.', { message: local('messages').describe('The message.') }),
  announce: kind('announce', 'Shows a line that is not among the messages, and so is not translated.', {
    text: text.describe('What is said. {name} stands for a variable.'),
    speaker: local('speakers').optional().describe('Who says it.'),
  }),
  moveCamera: kind('moveCamera', 'Moves the camera.', { at }),
  playSound: kind('playSound', 'Plays a sound.', { sound: ref('sounds').describe('The sound.') }),
  setObjective: kind('setObjective', 'Shows, completes, fails or hides an objective.', {
    objective: local('objectives').describe('The objective.'),
    state: z.enum(OBJECTIVE_STATES).default('open').describe('Its new state.'),
  }),
  win: kind('win', 'Ends the scenario as won.', { message: closing }),
  lose: kind('lose', 'Ends the scenario as lost.', { message: closing }),

  give: kind('give', "Puts wares, workers or soldiers into a player's first warehouse, or a nomad's wagon.", {
    player,
    goods,
  }),
  take: kind('take', "Takes wares or people out of a player's warehouses, as far as they are there.", {
    player,
    goods,
  }),
  addSoldiers: kind('addSoldiers', 'Puts soldiers into a building, as far as it has places.', {
    at,
    soldiers: soldiers.default(1).describe('How many.'),
    rank,
  }),
  allow: kind('allow', 'Lets a player build more types.', { player, buildings }),
  forbid: kind('forbid', 'Keeps a player from building some types.', { player, buildings }),

  reveal: kind('reveal', 'Shows land to a player, who then remembers it.', { player, at, radius }),
  placeBuilding: kind(
    'placeBuilding',
    "Places a building on the player's land, or an outpost on free land.",
    {
      ...placedBuilding,
      radius: radius.describe(
        "It takes the nearest plot within this many steps. Default: the region's radius, or 0.",
      ),
    },
  ),
  placeRoad: kind('placeRoad', 'Lays a road.', placedRoad),
  destroy: kind('destroy', 'Burns every building in an area.', { at, radius }),
  setTerrain: kind('setTerrain', 'Changes the ground. What cannot stand on the new ground is destroyed.', {
    at,
    radius,
    terrain: ref('terrains').describe('The new terrain.'),
  }),
  setObjects: kind('setObjects', 'Places or removes objects wherever nothing is built.', {
    at,
    radius,
    object: ref('objects').optional().describe('The object. Default: none, which clears the area.'),
  }),
  setResource: kind('setResource', 'Changes what lies in the ground.', {
    at,
    radius,
    resource: ref('resources').describe('The resource.'),
    amount: z.int().min(0).max(255).describe("On each node, up to the resource's most."),
  }),

  steer: kind('steer', "Gives a player's AI orders. It does nothing to a human.", {
    player,
    ...standingOrders,
    building: ref('buildings').optional().describe('A building that it should put up.'),
    at: place.optional().describe(`Where it should put that: ${PLACE_FORMS}.`),
    target: place.optional().describe('An enemy building that it should go for.'),
  }),
  attack: kind(
    'attack',
    "Sends a player's soldiers against the nearest enemy stronghold that they see and can reach.",
    {
      player,
      at,
      soldiers: z.int().min(1).max(1000).describe('At most this many.'),
    },
  ),

  set: kind('set', 'Sets a variable.', { variable, value: z.number().describe('Its new value.') }),
  add: kind('add', 'Adds to a variable.', {
    variable,
    value: z.number().default(1).describe('What is added. It can be negative.'),
  }),
  signal: kind('signal', 'Sends a signal, which triggers hear a second later.', { signal }),
  startTimer: kind('startTimer', 'Sends a signal after a while. A timer of that name begins anew.', {
    signal,
    seconds: seconds.describe('Game seconds from now.'),
  }),
  stopTimer: kind('stopTimer', 'Stops a timer.', { signal }),
  switchTrigger: kind('switchTrigger', 'Switches a trigger on or off.', {
    trigger: local('triggers').describe('The trigger.'),
    on: z.boolean().default(true).describe('Whether it can fire, even if it has before.'),
  }),
  startSequence: kind('startSequence', 'Starts a sequence, or moves it to a step.', {
    sequence,
    step: id.optional().describe('Default: its first.'),
  }),
  stopSequence: kind('stopSequence', 'Stops a sequence.', { sequence }),
};

type ActionKind = (typeof ACTIONS)[keyof typeof ACTIONS];

export const actionSchema = z.discriminatedUnion(
  'type',
  Object.values(ACTIONS) as [ActionKind, ...ActionKind[]],
);
export type ScenarioAction = z.output<typeof actionSchema>;
export const actions = z.array(actionSchema).max(200);
