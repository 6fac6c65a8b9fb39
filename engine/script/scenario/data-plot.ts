import type { ScenarioStep } from '../../mod/schema/scenario';
import type { ScenarioAction } from '../../mod/schema/scenario-actions';
import { seconds } from '../../sim/time';
import { actions } from './actions';
import { allHold, dispatch } from './conditions';
import type { Plot, Step } from './plot';
import type { Stage } from './stage';

/** What a step runs that is not data: `test` for one that waits, and `act` for one that does, or is skipped. */
interface StepCode {
  test(): boolean;
  act(): void;
}

export type StepOutline =
  Extract<ScenarioStep, { type: 'say' | 'wait' }> | { type: 'waitUntil' | 'do'; name: string };

export function stepOf(stage: Stage, outline: StepOutline, code: StepCode): Step {
  const { name } = outline;
  const skip = (): void => code.act();
  switch (outline.type) {
    case 'say':
      return { name, skip, run: () => actions.say(stage, outline) === null };
    case 'wait':
      return { name, skip, run: (ticks) => ticks >= seconds(outline.seconds) };
    case 'waitUntil':
      return { name, skip, run: () => code.test() };
    case 'do':
      return { name, skip, run: () => (code.act(), true) };
  }
}

/** The triggers and sequences of the scenario's data. `log` hears of the actions that were refused. */
export function dataPlot(stage: Stage, log: (text: string) => void): Plot {
  const perform = (owner: string, list: ScenarioAction[]): void => {
    for (const action of list) {
      const refusal = dispatch(actions, stage, action);
      if (refusal) log(`${owner}: ${action.type} was refused: ${refusal}`);
    }
  };
  const { triggers, sequences } = stage.scenario;
  return {
    triggers: Object.entries(triggers).map(([id, { when, repeat, on, if: conditions, then }]) => [
      id,
      { when, repeat, on, holds: () => allHold(stage, conditions), run: () => perform(id, then) },
    ]),
    sequences: Object.entries(sequences).map(([id, { starts, steps }]) => [
      id,
      {
        starts,
        steps: steps.map((step) =>
          stepOf(stage, step, {
            test: () => step.type === 'waitUntil' && allHold(stage, step.conditions),
            act: () =>
              perform(
                `${id}/${step.name}`,
                step.type === 'do' ? step.actions : 'ifSkipped' in step ? step.ifSkipped : [],
              ),
          }),
        ),
      },
    ]),
  };
}
