import { checkCampaign, faultIn, playerAt, visitNames } from '../../scenario/check';
import type { Scenario } from '../../scenario/find';
import type { Report } from '../../faults';
import { type JsonPath, valueAt } from '../../json-file';
import type { ScenarioAction } from '../../schema/scenario-actions';
import { suggestName } from '../../suggest';
import type { LintContext, LintRule } from '../lint-rule';

const actionsOf = ({ triggers, sequences }: Scenario): ScenarioAction[] => [
  ...Object.values(triggers).flatMap(({ then }) => then),
  ...Object.values(sequences).flatMap(({ steps }) =>
    steps.flatMap((step) => (step.type === 'do' ? step.actions : [])),
  ),
];

function findEmptyLines(scenario: Scenario, warn: Report): void {
  const check = (actions: ScenarioAction[], ...path: JsonPath): void => {
    for (const [at, action] of actions.entries())
      if (action.type === 'announce' && action.text.trim() === '')
        warn(
          faultIn(
            scenario,
            [...path, at, 'text'],
            'this announces nothing',
            'Write its text, or remove the action.',
          ),
        );
  };
  for (const [id, { then }] of Object.entries(scenario.triggers)) check(then, 'triggers', id, 'then');
  for (const [id, { steps }] of Object.entries(scenario.sequences))
    for (const [at, step] of steps.entries()) {
      if (step.type === 'do') check(step.actions, 'sequences', id, 'steps', at, 'actions');
      if (step.type === 'waitUntil') check(step.ifSkipped, 'sequences', id, 'steps', at, 'ifSkipped');
    }
}

/** Buildings that exist, but that the player in question can never have. */
function findForeignBuildings(scenario: Scenario, { rules, economies, warn }: LintContext): void {
  const owned = scenario.players.map(
    ({ tribe }) => economies.find((any) => any.tribe.entry.id === tribe)?.types,
  );
  visitNames(scenario, ({ refers }, value, path) => {
    const id = String(value);
    // Setting the scenario up reports what stands at its start.
    if (refers !== 'buildings' || !rules.buildingIndex.has(id) || path[0] === 'buildings') return;
    // The player of a capture is the victor, and the building was another's.
    const isCapture = valueAt(scenario, [...path.slice(0, -1), 'type']) === 'captured';
    const player = isCapture ? undefined : playerAt(scenario, path);
    const candidates = player === undefined ? owned : [owned[player - 1]];
    // An unknown player or tribe is reported by itself.
    if (candidates.some((types) => !types || types.some(({ entry }) => entry.id === id))) return;
    const reason =
      player === undefined
        ? `no player's tribe has the building "${id}"`
        : `player ${player}'s tribe "${scenario.players[player - 1].tribe}" has no building "${id}"`;
    warn(faultIn(scenario, path, reason, "Name a building of the player's tribe, or change the player."));
  });
}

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

export const scenarioPlots: LintRule = (context) => {
  const { content, isOwn, error, warn } = context;
  for (const campaign of content.campaigns.filter(isOwn)) checkCampaign(content, campaign, error);
  for (const scenario of content.scenarios.filter(isOwn)) {
    findEmptyLines(scenario, warn);
    findForeignBuildings(scenario, context);
    if (!scenario.script) findLooseEnds(scenario, warn);
  }
};
