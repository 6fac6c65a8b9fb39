import type { ScenarioStep } from '../../../engine/mod/schema/scenario';
import type { ScenarioAction } from '../../../engine/mod/schema/scenario-actions';
import type { ScenarioCondition, ScenarioEvent } from '../../../engine/mod/schema/scenario-conditions';

// `{field}` stands for a control, and the words in brackets open the list of other kinds.
const EVENTS: Record<ScenarioEvent['type'], string> = {
  start: '[the game begins]',
  conditionsMet: '[the conditions below come true]',
  time: '[the clock reaches] {seconds}',
  every: '[every] {seconds}',
  signal: '[the signal is heard:] {signal}',
  objective: '{objective} [becomes] {state}',
  finished: '{player} [finishes] {building}',
  landGained: '{player} [gains land with] {building}',
  attacked: '{player} [is attacked at] {building}',
  captured: '{player} [captures] {building}',
  lost: '{player} [loses to an attack] {building}',
  destroyed: '{player} [has torn down or burnt] {building}',
  settled: '{player} [settles with the wagon]',
  hutVisited: '{player} [visits a hut]',
  cleared: '{player} [clears a lair]',
  defeated: '{player} [is defeated]',
};

const CONDITIONS: Record<ScenarioCondition['type'], string> = {
  stock: '{player} [has in stock] {count} {good}',
  produced: '{player} [has produced] {count} {good}',
  buildings: '{player} [has] {count} of {building} {state}',
  soldiers: '{player} has {count} [soldiers]',
  people: '{player} has {count} [people]',
  roads: '{player} has {count} [roads]',
  land: '{player} holds {count} [nodes of land] {in}',
  explored: '{player} [has explored] {count} nodes {in}',
  visitors: '{player} has {count} [people out of doors] {in}',
  objects: '[the map holds] {count} of {object} {in}',
  seconds: '{count} [seconds have passed]',
  variable: '[the variable] {variable} is {count}',
  timesFired: '{trigger} [has fired] {count} times',
  isDefeated: '{player} [is defeated]',
  enemiesDefeated: '{player} [has defeated all enemies]',
  objectiveIs: '{objective} [is] {state}',
  objectivesDone: '[all objectives are done]',
  difficultyIs: '[the difficulty is] {difficulty}',
  chance: '[by chance] {percent}',
  any: '[any of these holds] {conditions}',
  all: '[all of these hold] {conditions}',
};

const ACTIONS: Record<ScenarioAction['type'], string> = {
  say: '[say] {message}',
  announce: '[announce] {text}',
  moveCamera: '[move the camera to] {at}',
  playSound: '[play] {sound}',
  setObjective: '[make] {objective} {state}',
  win: '[win the scenario]',
  lose: '[lose the scenario]',
  give: '[give] {player} {goods}',
  take: '[take from] {player} {goods}',
  addSoldiers: '[station] {soldiers} soldiers at {at}',
  allow: '[allow] {player} to build {buildings}',
  forbid: '[forbid] {player} to build {buildings}',
  reveal: '[reveal] {at} to {player}',
  placeBuilding: '[place] {building} for {player} at {at}',
  placeRoad: '[lay a road] for {player} through {path}',
  destroy: '[burn all buildings] at {at}',
  setTerrain: '[turn the ground] at {at} into {terrain}',
  setObjects: '[plant or clear] {at} leaving {object}',
  setResource: '[bury] {amount} of {resource} at {at}',
  steer: '[steer the AI] of {player}',
  attack: '[send an attack] of {player} on {at} with up to {soldiers} soldiers',
  set: '[set the variable] {variable} to {value}',
  add: '[add] {value} to the variable {variable}',
  signal: '[send the signal] {signal}',
  startTimer: '[start the timer] {signal} for {seconds}',
  stopTimer: '[stop the timer] {signal}',
  switchTrigger: '[switch] {trigger} {on}',
  startSequence: '[start] {sequence}',
  stopSequence: '[stop] {sequence}',
};

const STEPS: Record<ScenarioStep['type'], string> = {
  say: '{name} [say] {message}',
  wait: '{name} [wait for] {seconds}',
  waitUntil: '{name} [wait until] {conditions}',
  do: '{name} [do] {actions}',
};

export const SENTENCES = { event: EVENTS, condition: CONDITIONS, action: ACTIONS, step: STEPS };
export type Topic = keyof typeof SENTENCES;

/** The lists of sentences, by their fields' names. */
export const TOPICS: Record<string, Topic> = {
  if: 'condition',
  done: 'condition',
  failed: 'condition',
  conditions: 'condition',
  win: 'condition',
  lose: 'condition',
  then: 'action',
  actions: 'action',
  ifSkipped: 'action',
  steps: 'step',
};

/** What stands for a field where a kind is offered. */
const BLANKS: Partial<Record<string, string>> = {
  player: 'a player',
  building: 'a building',
  objective: 'an objective',
  message: 'a message',
  trigger: 'a trigger',
  sequence: 'a sequence',
  sound: 'a sound',
  object: 'an object',
  resource: 'a resource',
  seconds: 'a time',
  at: 'a place',
  on: 'on or off',
  good: 'wares',
  goods: 'wares or people',
  count: 'N',
  amount: 'N',
  soldiers: 'N',
  value: 'N',
  name: '',
  in: '',
};

export interface Word {
  kind: 'field' | 'verb' | 'text';
  text: string;
}

export function wordsOf(topic: Topic, type: string): Word[] {
  const sentences: Partial<Record<string, string>> = SENTENCES[topic];
  const sentence = (Object.hasOwn(sentences, type) && sentences[type]) || '[choose a kind]';
  return Array.from(sentence.matchAll(/\{(\w+)\}|\[(.+?)\]|([^{[\s][^{[]*)/g), ([whole, field, verb]) =>
    field
      ? { kind: 'field', text: field }
      : verb
        ? { kind: 'verb', text: verb }
        : { kind: 'text', text: whole.trim() },
  );
}

/** Such as "a player finishes a building". */
export const summaryOf = (topic: Topic, type: string): string =>
  wordsOf(topic, type)
    .map(({ kind, text }) => (kind === 'field' ? (BLANKS[text] ?? '…') : text))
    .filter(Boolean)
    .join(' ')
    .replace('every a time', 'every N seconds');
