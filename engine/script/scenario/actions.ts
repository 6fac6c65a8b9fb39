import { NONE } from '../../map/lattice';
import { placeholdersIn } from '../../mod/scenario/texts';
import type { ACTIONS } from '../../mod/schema/scenario-actions';
import type { Refusal } from '../../sim/commands/command';
import { happen } from '../../sim/happenings';
import type { Json, TriggerState } from '../../sim/scenario-state';
import { seconds } from '../../sim/time';
import { type Handlers, measures, objectiveState } from './conditions';
import { known, Misuse, own, type Stage } from './stage';
import { worldActions } from './world-actions';

/** Of variables and of timers. */
const MAX_NAMES = 1000;
const MAX_VALUE_LENGTH = 10_000;

function store<Value>(record: Record<string, Value>, kind: string, name: string, value: Value): null {
  if (!Object.hasOwn(record, name) && Object.keys(record).length >= MAX_NAMES)
    throw new Misuse(`a scenario has at most ${MAX_NAMES} ${kind}`);
  record[name] = value;
  return null;
}

export function setVariable({ state }: Stage, name: string, value: Json): null {
  if (typeof value === 'number' && !Number.isFinite(value))
    throw new Misuse(`${name} is ${value}, which a save cannot hold`);
  if (JSON.stringify(value).length > MAX_VALUE_LENGTH)
    throw new Misuse(`${name} is longer than ${MAX_VALUE_LENGTH} characters of JSON`);
  return store(state.variables, 'variables', name, value);
}

/** The variables that a text names, as they are now. */
function valuesFor({ state }: Stage, text: string): Record<string, Json> {
  const names = placeholdersIn(text).filter((name) => Object.hasOwn(state.variables, name));
  return Object.fromEntries(names.map((name) => [name, state.variables[name]]));
}

export function triggerState({ state, triggers }: Stage, id: string): TriggerState {
  return (
    own(state.triggers, id) ??
    (state.triggers[id] = { on: known(triggers.get(id), 'trigger', id).on, fired: 0, held: false })
  );
}

export function moveSequence({ state, game }: Stage, id: string, step: string | null): null {
  state.sequences[id] = { step, since: game.state.time };
  return null;
}

function end(stage: Stage, result: 'won' | 'lost', message?: string): Refusal {
  if (message !== undefined) stage.part('messages', message);
  if (stage.state.outcome) return 'the scenario is over';
  const usual = result === 'won' ? stage.scenario.winMessage : stage.scenario.loseMessage;
  stage.state.outcome = { result, time: stage.game.state.time, message: message ?? usual ?? null };
  return null;
}

/** Each says why it could not be done, or gives null. */
export const actions: Handlers<typeof ACTIONS, Refusal> = {
  ...worldActions,

  say(stage, { message }) {
    const { text, at } = stage.part('messages', message);
    stage.cue({ kind: 'message', message, node: at ? stage.node(at) : NONE, values: valuesFor(stage, text) });
    return null;
  },
  announce(stage, { text, speaker }) {
    if (speaker !== undefined) stage.part('speakers', speaker);
    stage.cue({ kind: 'line', text, speaker: speaker ?? null, values: valuesFor(stage, text) });
    return null;
  },
  moveCamera(stage, { at }) {
    stage.cue({ kind: 'camera', node: stage.node(at) });
    return null;
  },
  playSound(stage, { sound }) {
    stage.index('sounds', sound);
    stage.cue({ kind: 'sound', sound });
    return null;
  },
  setObjective(stage, { objective, state }) {
    if (objectiveState(stage, objective) === state) return null;
    stage.state.objectives[objective] = state;
    happen(stage.state, { type: 'objective', subject: objective, state });
    return null;
  },
  win: (stage, { message }) => end(stage, 'won', message),
  lose: (stage, { message }) => end(stage, 'lost', message),

  set: (stage, { variable, value }) => setVariable(stage, variable, value),
  add: (stage, { variable, value }) =>
    setVariable(stage, variable, measures.variable(stage, { variable }) + value),
  signal({ state }, { signal }) {
    const isSent = state.happenings.some(({ type, subject }) => type === 'signal' && subject === signal);
    if (!isSent) happen(state, { type: 'signal', subject: signal });
    return null;
  },
  startTimer: ({ state, game }, timer) =>
    store(state.timers, 'timers', timer.signal, game.state.time + seconds(timer.seconds)),
  stopTimer({ state }, { signal }) {
    Reflect.deleteProperty(state.timers, signal);
    return null;
  },
  switchTrigger(stage, { trigger, on }) {
    triggerState(stage, trigger).on = on;
    return null;
  },
  startSequence(stage, { sequence, step }) {
    const { steps } = known(stage.sequences.get(sequence), 'sequence', sequence);
    if (step !== undefined)
      known(
        steps.find(({ name }) => name === step),
        'step',
        `${sequence}/${step}`,
      );
    return moveSequence(stage, sequence, step ?? steps.at(0)?.name ?? null);
  },
  stopSequence(stage, { sequence }) {
    known(stage.sequences.get(sequence), 'sequence', sequence);
    return moveSequence(stage, sequence, null);
  },
};
