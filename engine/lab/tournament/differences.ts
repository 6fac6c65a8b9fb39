import { tablesFor } from '../../mod/ai-tables';
import type { Content, Entry, Origin } from '../../mod/content';
import { valueAt } from '../../script/decisions';
import type { Level } from '../match-types';

/** These tell where an entry stands, or how it looks and sounds. */
const COSMETIC = new Set(
  'place lastOverride file name description model icon sound color look scale'.split(' '),
);
const WORLD = ['terrains', 'objects', 'resources', 'creatures', 'fightStates', 'fightActions'] as const;
const STRONGEST_FIRST: Level[] = ['hard', 'normal', 'easy'];

/** What differs between two versions of the mods, as far as a game can show it. */
export interface Differences {
  /** The ground, its creatures or the rules' tables. */
  world: boolean;
  /** Of the tribes that both have. */
  changedTribes: string[];
  sameTribes: string[];
  /** The first AI that is new, or else the first that is changed, and the strongest level at which that shows. */
  ai: { id: string; level: Level } | null;
}

export function differencesOf(now: Content, before: Content): Differences {
  const differs = (partOf: (content: Content) => unknown): boolean =>
    essence(partOf(now)) !== essence(partOf(before));
  const shared = now.tribes
    .map(({ id }) => id)
    .filter((id) => before.tribes.some((tribe) => tribe.id === id));
  const changedTribes = shared.filter((id) => differs((content) => partsOfTribe(content, id)));
  const isAis = (path: string): boolean => isAiTable(now, path) || isAiTable(before, path);
  return {
    world: differs((content) => [
      WORLD.map((section) => content[section]),
      sortedEntries(content.tables).filter(([path]) => !isAis(path)),
    ]),
    changedTribes,
    sameTribes: shared.filter((id) => !changedTribes.includes(id)),
    ai: changedAi(now, before),
  };
}

function changedAi(now: Content, before: Content): Differences['ai'] {
  const added = now.ais.find(({ id }) => !before.ais.some((ai) => ai.id === id));
  if (added) return { id: added.id, level: 'hard' };
  const paths = Object.keys({ ...now.scripts, ...before.scripts });
  const script = paths.find((path) => now.scripts[path]?.text !== before.scripts[path]?.text);
  if (script !== undefined) {
    const owner = now.ais.find((ai) => ai.script === script) ?? aiBeside(now, script.toLowerCase());
    return { id: owner.id, level: 'hard' };
  }
  for (const level of STRONGEST_FIRST) {
    const partsIn = (content: Content, id: string): string => JSON.stringify(partsOfAi(content, id, level));
    const changed = now.ais.find(({ id }) => partsIn(now, id) !== partsIn(before, id));
    if (changed) return { id: changed.id, level };
  }
  return null;
}

/** The AI that a file belongs to: a character for its own tables, and else the first with the nearest script. */
export function aiBeside({ ais }: Pick<Content, 'ais'>, path: string): Entry<'ais'> {
  const nearness = (ai: Entry<'ais'>): number =>
    path.startsWith(scriptFolderOf(ai)) ? scriptFolderOf(ai).length : -1;
  return ais.find((ai) => isCharacterTable(ai, path)) ?? ais.toSorted((a, b) => nearness(b) - nearness(a))[0];
}

const essence = (value: unknown): string =>
  JSON.stringify(value, (key, part: unknown) => (COSMETIC.has(key) ? undefined : part));

const sortedEntries = <Value>(record: Record<string, Value>): [string, Value][] =>
  Object.entries(record).sort(([one], [other]) => (one < other ? -1 : 1));

export const isCharacterTable = ({ tables }: Entry<'ais'>, path: string): boolean =>
  tables !== undefined && path.startsWith(`${tables.toLowerCase().replace(/\/$/, '')}/`);

export const scriptFolderOf = ({ script }: Entry<'ais'>): string =>
  script.replace(/[^/]*$/, '').toLowerCase();

/** Whether a table steers an AI, and is not a rule for everybody. */
export const isAiTable = ({ ais }: Pick<Content, 'ais'>, path: string): boolean =>
  !path.startsWith('rules/') &&
  ais.some((ai) => isCharacterTable(ai, path) || path.startsWith(scriptFolderOf(ai)));

/** The tribe, and every building, ware and worker that it names, directly or not. */
function partsOfTribe({ tribes, buildings, wares, workers }: Content, id: string): Origin[] {
  const entries: Origin[] = [...buildings, ...wares, ...workers];
  const parts = new Set<Origin>(tribes.filter((tribe) => tribe.id === id));
  for (const part of parts) {
    const words = new Set(essence(part).match(/[\w-]+/g));
    for (const entry of entries) if (words.has(entry.id)) parts.add(entry);
  }
  return [...parts];
}

function partsOfAi(content: Content, id: string, level: Level): unknown {
  const ai = content.ais.find((entry) => entry.id === id)!;
  const tables = sortedEntries(tablesFor(content, ai)).filter(
    ([path]) => isAiTable(content, path) && !content.ais.some((other) => isCharacterTable(other, path)),
  );
  return [
    ai.script,
    tables.map(([path, rows]) => [
      path,
      sortedEntries(rows).map(([name, row]) => [
        name,
        'value' in row.cells ? valueAt(row, level) : row.cells,
      ]),
    ]),
  ];
}
