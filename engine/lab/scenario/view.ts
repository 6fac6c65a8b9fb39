import { NONE } from '../../map/lattice';
import { fillIn, translated } from '../../mod/scenario/texts';
import { boundsOf, dispatch, isMeasure, measures, objectiveState } from '../../script/scenario/conditions';
import { Misuse, own, type Stage } from '../../script/scenario/stage';
import type { Cue, Json } from '../../sim/scenario-state';
import type { CueView, MessageView, ObjectiveView, Outcome, ScenarioView } from './view-types';

/** It changes nothing. */
export function viewOf(stage: Stage, language: string | undefined): ScenarioView {
  const { scenario, state, game } = stage;
  const inLanguage = <Holder extends object>(key: string, holder: Holder): Holder =>
    translated(game.rules.content, language, `${scenario.id}${key}`, holder);

  const spoken = (id: string | null | undefined): Pick<MessageView, 'speaker' | 'picture'> => {
    const speaker = own(scenario.speakers, id ?? '');
    return {
      speaker: speaker ? inLanguage(`.speakers.${id}`, speaker).name : null,
      picture: speaker?.picture ?? null,
    };
  };
  const messageView = (id: string, node: number, values: Record<string, Json>): MessageView => {
    // A reload may have taken the message away.
    const message = own(scenario.messages, id) ?? { text: id, pause: false };
    const { text, title, speaker, picture, pause } = inLanguage(`.messages.${id}`, message);
    const shown = { ...spoken(speaker), ...(picture && { picture }) };
    return {
      ...shown,
      title: title ?? null,
      text: fillIn(text, values),
      node: node === NONE ? null : node,
      pause,
    };
  };
  const cueView = (cue: Cue): CueView => {
    const stamp = { number: cue.number, time: cue.time, kind: 'message' } as const;
    if (cue.kind === 'message') return { ...stamp, ...messageView(cue.message, cue.node, cue.values) };
    if (cue.kind !== 'line') return cue;
    return {
      ...stamp,
      ...spoken(cue.speaker),
      title: null,
      text: fillIn(cue.text, cue.values),
      node: null,
      pause: false,
    };
  };
  const outcomeView = (): Outcome | null => {
    if (!state.outcome) return null;
    const { result, time, message } = state.outcome;
    const carries =
      result === 'won' ? scenario.carries.filter((name) => Object.hasOwn(state.variables, name)) : [];
    const carried = Object.fromEntries(carries.map((name) => [name, state.variables[name]]));
    return {
      result,
      time,
      carried,
      message: message === null ? null : messageView(message, NONE, state.variables),
    };
  };

  return {
    id: scenario.id,
    name: inLanguage('', scenario).name,
    playerNames: scenario.players.map(
      (player, index) => inLanguage(`.players.${index + 1}`, player).name ?? null,
    ),
    objectives: Object.entries(scenario.objectives).map(([id, objective]): ObjectiveView => {
      const { text, hint, optional } = inLanguage(`.objectives.${id}`, objective);
      const now = objectiveState(stage, id);
      const texts = { text: fillIn(text, state.variables), hint: fillIn(hint, state.variables) };
      return { id, ...texts, optional, state: now, progress: now === 'open' ? progressOf(stage, id) : [] };
    }),
    cues: state.cues.map(cueView),
    firings: [...state.firings],
    sequences: [...stage.sequences].map(([id, { steps }]) => ({
      id,
      steps: steps.map(({ name }) => name),
      current: own(state.sequences, id)?.step ?? null,
    })),
    variables: { ...state.variables },
    outcome: outcomeView(),
  };
}

function progressOf(stage: Stage, objective: string): ObjectiveView['progress'] {
  try {
    return stage.scenario.objectives[objective].done.filter(isMeasure).flatMap((condition) => {
      const goal = boundsOf(condition).least;
      return condition.not || goal <= 0
        ? []
        : [{ value: Math.min(goal, dispatch(measures, stage, condition)), goal }];
    });
  } catch (error) {
    // The next beat reports it.
    if (error instanceof Misuse) return [];
    throw error;
  }
}
