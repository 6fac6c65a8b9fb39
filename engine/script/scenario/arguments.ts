import { ACTIONS } from '../../mod/schema/scenario-actions';
import { FACTS, MEASURES } from '../../mod/schema/scenario-conditions';

/** Every measure, fact and action is a method of a script's `game`. */
export const METHODS = { ...MEASURES, ...FACTS, ...ACTIONS };
export type MethodName = keyof typeof METHODS;

/** These take their fields one by one, in this order. All others take one object. */
export const POSITIONAL: { [Name in MethodName]?: (keyof (typeof METHODS)[Name]['shape'])[] } = {
  stock: ['good', 'player'],
  produced: ['good', 'player'],
  soldiers: ['player'],
  people: ['player'],
  roads: ['player'],
  variable: ['variable'],
  timesFired: ['trigger'],
  isDefeated: ['player'],
  enemiesDefeated: ['player'],
  objectiveIs: ['objective', 'state'],
  difficultyIs: ['difficulty'],
  chance: ['percent'],
  say: ['message'],
  announce: ['text', 'speaker'],
  moveCamera: ['at'],
  playSound: ['sound'],
  setObjective: ['objective', 'state'],
  win: ['message'],
  lose: ['message'],
  give: ['goods', 'player'],
  take: ['goods', 'player'],
  allow: ['buildings', 'player'],
  forbid: ['buildings', 'player'],
  set: ['variable', 'value'],
  add: ['variable', 'value'],
  signal: ['signal'],
  startTimer: ['signal', 'seconds'],
  stopTimer: ['signal'],
  switchTrigger: ['trigger', 'on'],
  startSequence: ['sequence', 'step'],
  stopSequence: ['sequence'],
};

/** A call's arguments in the form of the data, checked. An argument that was left out arrives as null. */
export function fieldsFrom(type: MethodName, values: unknown[]): { type: MethodName } {
  const named = POSITIONAL[type]?.map((field, at): [string, unknown] => [field, values[at] ?? undefined]);
  const fields: unknown = named ? Object.fromEntries(named) : values[0];
  return METHODS[type].parse({ ...(fields as object), type });
}
