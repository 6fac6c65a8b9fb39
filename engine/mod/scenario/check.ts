import type { Content, Entry } from '../content';
import { ModFault, type Report } from '../faults';
import { isJsonObject, type JsonPath, valueAt } from '../json-file';
import type { Hints } from '../schema/fields';
import { scenarioSchema } from '../schema/scenario';
import { EVENT_PLACE } from '../schema/scenario-fields';
import { branchOf, type Shape, shapeOf } from '../schema/shape';
import { suggestName } from '../suggest';
import type { Scenario } from './find';

export function repeatedStep(steps: { name: string }[]): string | undefined {
  return steps.find(({ name }, at) => steps.findIndex((other) => other.name === name) < at)?.name;
}

/** Calls `found` with each value and key of a scenario that names something. */
export function visitNames(
  scenario: Scenario,
  found: (hints: Hints, value: unknown, path: JsonPath) => void,
): void {
  const visit = (shape: Shape | false | undefined, value: unknown, path: JsonPath): void => {
    if (!shape || value === undefined) return;
    if (shape.anyOf) visit(branchOf(shape, value), value, path);
    else if (shape.refers ?? shape.local) found(shape, value, path);
    else if (Array.isArray(value)) value.forEach((item, at) => visit(shape.items, item, [...path, at]));
    else if (isJsonObject(value)) {
      for (const [key, field] of Object.entries(value)) {
        visit(shape.propertyNames, key, [...path, key]);
        visit(shape.properties?.[key] ?? shape.additionalProperties, field, [...path, key]);
      }
    }
  };
  visit(shapeOf(scenarioSchema), scenario, []);
}

/** The player, from 1, whom the name at a path is about. */
export function playerAt(scenario: Scenario, path: JsonPath): number | undefined {
  if (path[0] === 'players') return Number(path[1]) + 1;
  const holders = path.map((_, length) => valueAt(scenario, path.slice(0, length)) as { player?: number });
  return holders.findLast((holder) => holder.player !== undefined)?.player;
}

type Names = Record<string, { kind: string; known: Set<string> } | undefined>;

function namesFor(content: Content, scenario: Scenario): Names {
  const names = (kind: string, known: string[]): Names[string] => ({ kind, known: new Set(known) });
  const ids = (kind: string, entries: { id: string }[]): Names[string] =>
    names(
      kind,
      entries.map(({ id }) => id),
    );
  // A script can add these, and is not run here.
  const own = (kind: string, part: object): Names[string] =>
    scenario.script ? undefined : names(kind, Object.keys(part));
  return {
    goods: ids('ware or worker', [...content.wares, ...content.workers]),
    workers: ids('worker', content.workers),
    buildings: ids('building', content.buildings),
    tribes: ids('tribe', content.tribes),
    ais: ids('AI', content.ais),
    terrains: ids('terrain', content.terrains),
    objects: ids('object', content.objects),
    resources: ids('resource', content.resources),
    sounds: ids('sound', content.sounds),
    objectTags: names(
      'object with the tag',
      content.objects.flatMap(({ tags }) => tags),
    ),
    images: names('picture', Object.keys(content.assets)),
    players: names(
      'player',
      scenario.players.map((_, index) => String(index + 1)),
    ),
    regions: names('region', [...Object.keys(scenario.regions), EVENT_PLACE]),
    speakers: names('speaker', Object.keys(scenario.speakers)),
    messages: names('message', Object.keys(scenario.messages)),
    objectives: names('objective', Object.keys(scenario.objectives)),
    triggers: own('trigger', scenario.triggers),
    sequences: own('sequence', scenario.sequences),
  };
}

/** A fault at a path inside a scenario or a campaign. */
export function faultIn(
  entry: Scenario | Entry<'campaigns'>,
  path: JsonPath,
  reason: string,
  suggestion?: string,
  missing?: string,
): ModFault {
  return new ModFault(entry.lastOverride ?? entry.place, `${[entry.id, ...path].join('.')}: ${reason}`, {
    entry,
    path: ['missions' in entry ? 'campaigns' : 'scenarios', entry.id, ...path],
    suggestion,
    missing,
  });
}

/** What can be told without the map and without running the script. */
export function checkScenario(content: Content, scenario: Scenario, report: Report): void {
  const names = namesFor(content, scenario);
  visitNames(scenario, ({ refers, local }, value, path) => {
    const { kind, known } = names[refers ?? local ?? ''] ?? {};
    const id = String(value);
    if (known?.has(id) === false)
      report(faultIn(scenario, path, `there is no ${kind} "${id}"`, suggestName(id, known), refers && id));
  });
  const { script, regions, sequences, players } = scenario;
  if (script !== undefined && !Object.hasOwn(content.scripts, script))
    report(
      faultIn(
        scenario,
        ['script'],
        `there is no script "${script}"`,
        suggestName(script, Object.keys(content.scripts)),
      ),
    );
  if (Object.hasOwn(regions, EVENT_PLACE))
    report(
      faultIn(
        scenario,
        ['regions', EVENT_PLACE],
        "that name stands for a trigger's own place",
        'Rename the region.',
      ),
    );
  for (const [id, { steps }] of Object.entries(sequences)) {
    const twice = repeatedStep(steps);
    if (twice)
      report(
        faultIn(
          scenario,
          ['sequences', id],
          `two steps are named "${twice}"`,
          'Give each step its own name.',
        ),
      );
  }
  const slots = players.map(({ slot }, index) => slot ?? index + 1);
  const shared = slots.findIndex((slot, index) => slots.indexOf(slot) < index);
  if (shared >= 0)
    report(
      faultIn(
        scenario,
        ['players', shared],
        `another player has start ${slots[shared]} too`,
        'Give it a "slot" of its own.',
      ),
    );
}

export function checkCampaign(
  { scenarios, assets }: Content,
  campaign: Entry<'campaigns'>,
  report: Report,
): void {
  const ids = scenarios.map(({ id }) => id);
  const earlier: string[] = [];
  for (const [at, { scenario, needs = [] }] of campaign.missions.entries()) {
    const fail = (field: string, reason: string, advice: string, missing?: string): void =>
      report(faultIn(campaign, ['missions', at, field], reason, advice, missing));
    if (!ids.includes(scenario))
      fail('scenario', `there is no scenario "${scenario}"`, suggestName(scenario, ids), scenario);
    if (earlier.includes(scenario))
      fail('scenario', `"${scenario}" is listed twice`, 'Remove one, or make a copy with "like".');
    for (const need of needs.filter((id) => !earlier.includes(id)))
      fail(
        'needs',
        `"${need}" is no earlier mission`,
        suggestName(need, earlier, 'List it before this one.'),
      );
    earlier.push(scenario);
  }
  const { picture } = campaign;
  if (picture !== undefined && !Object.hasOwn(assets, picture))
    report(
      faultIn(
        campaign,
        ['picture'],
        `there is no picture "${picture}"`,
        suggestName(picture, Object.keys(assets)),
      ),
    );
}
