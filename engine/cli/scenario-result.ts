import type { Match } from '../lab/match';
import type { ObjectiveView, SequenceView } from '../lab/scenario/view-types';
import type { Json } from '../sim/scenario-state';
import { TICKS_PER_SECOND } from '../sim/time';
import { minutesAndSeconds } from '../util/words';

/** What `waystead play --json` adds for a scenario. */
export interface ScenarioResult {
  scenario: string;
  /** Null while it is undecided. */
  outcome: 'won' | 'lost' | null;
  objectives: ObjectiveView[];
  messages: { gameSeconds: number; speaker: string | null; text: string }[];
  triggers: { gameSeconds: number; id: string }[];
  sequences: SequenceView[];
  variables: Record<string, Json>;
}

const toSeconds = (ticks: number): number => Math.floor(ticks / TICKS_PER_SECOND);

export function scenarioResult(match: Match): ScenarioResult | undefined {
  const view = match.scenarioView();
  if (!view) return undefined;
  const { id, outcome, objectives, cues, firings, sequences, variables } = view;
  const said = [
    ...cues.filter((cue) => cue.kind === 'message'),
    ...(outcome?.message ? [{ ...outcome.message, time: outcome.time }] : []),
  ];
  return {
    scenario: id,
    outcome: outcome?.result ?? null,
    objectives,
    messages: said.map(({ time, speaker, text }) => ({ gameSeconds: toSeconds(time), speaker, text })),
    triggers: firings.map(({ time, trigger }) => ({ gameSeconds: toSeconds(time), id: trigger })),
    sequences,
    variables,
  };
}

export function describeScenario({
  scenario,
  outcome,
  objectives = [],
  messages = [],
}: Partial<ScenarioResult>): string[] {
  if (scenario === undefined) return [];

  return [
    ...messages.map(
      ({ gameSeconds, speaker, text }) =>
        `${minutesAndSeconds(gameSeconds).padStart(6)}  ${speaker ? `${speaker}: ` : ''}${text.replace(/\s+/g, ' ')}`,
    ),
    `The scenario "${scenario}" is ${outcome ?? 'undecided'}.`,
    ...objectives
      .filter(({ state }) => state !== 'hidden')
      .map(({ text, state, optional, progress }) => {
        const notes = [
          ...progress.map(({ value, goal }) => `${value} of ${goal}`),
          ...(optional ? ['optional'] : []),
        ];
        return `  ${state.padEnd(6)}  ${text}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
      }),
  ];
}
