import { checkCampaign, faultIn, visitNames } from '../../scenario/check';
import type { Scenario } from '../../scenario/find';
import type { Report } from '../../faults';
import type { ScenarioAction } from '../../schema/scenario-actions';
import { suggestName } from '../../suggest';
import type { LintRule } from '../lint-rule';

const actionsOf = ({ triggers, sequences }: Scenario): ScenarioAction[] => [
  ...Object.values(triggers).flatMap(({ then }) => then),
  ...Object.values(sequences).flatMap(({ steps }) =>
    steps.flatMap((step) => (step.type === 'do' ? step.actions : [])),
  ),
];

/** What can never happen. A script could make any of it happen, so scenarios with one are left alone. */
function findLooseEnds(scenario: Scenario, warn: Report): void {
  const actions = actionsOf(scenario);
  const sets = (id: string, ...states: string[]): boolean =>
    actions.some(
      (action) => action.type === 'setObjective' && action.objective === id && states.includes(action.state),
    );
  for (const [id, { done, hidden, optional }] of Object.entries(scenario.objectives)) {
    const fail = (reason: string, advice: string): void =>
      warn(faultIn(scenario, ['objectives', id], reason, advice));
    if (done.length === 0 && !sets(id, 'done') && !optional)
      fail(
        'nothing completes this objective',
        'Give it "done" conditions, or a trigger that sets it to done.',
      );
    else if (hidden && !sets(id, 'open', 'done', 'failed'))
      fail('nothing opens this hidden objective', 'Add a "setObjective" action, or remove "hidden".');
  }
  const signals = actions.flatMap((action) =>
    action.type === 'signal' || action.type === 'startTimer' ? [action.signal] : [],
  );
  for (const [id, { when, on, repeat, if: conditions }] of Object.entries(scenario.triggers)) {
    const fail = (reason: string, advice: string): void =>
      warn(faultIn(scenario, ['triggers', id], reason, advice));
    if (when.type === 'signal' && !signals.includes(when.signal))
      fail(
        `nothing sends the signal "${when.signal}"`,
        suggestName(when.signal, signals, 'Add a "signal" or "startTimer" action.'),
      );
    if (
      !on &&
      !actions.some((action) => action.type === 'switchTrigger' && action.trigger === id && action.on)
    )
      fail('nothing switches this trigger on', 'Add a "switchTrigger" action, or remove "on".');
    if (when.type === 'every' && !repeat && conditions.length === 0)
      fail('this fires only once', 'Add "repeat": true.');
  }
  const said = new Set<unknown>();
  visitNames(scenario, ({ local }, id) => local === 'messages' && said.add(id));
  for (const id of Object.keys(scenario.messages).filter((message) => !said.has(message)))
    warn(
      faultIn(
        scenario,
        ['messages', id],
        'nothing says this message',
        'Add a "say" action or step, or remove it.',
      ),
    );
}

export const scenarioPlots: LintRule = ({ content, isOwn, error, warn }) => {
  for (const campaign of content.campaigns.filter(isOwn)) checkCampaign(content, campaign, error);
  for (const scenario of content.scenarios.filter(isOwn)) if (!scenario.script) findLooseEnds(scenario, warn);
};
