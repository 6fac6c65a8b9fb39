import { tablesFor } from '../../mod/tables/ai-tables';
import type { Content, Origin } from '../../mod/content';
import { valueAt } from '../../script/decisions';
import type { Level } from '../match-types';
import { isCharacterTable, isRule, scriptTextsOf, tableReaders } from './ai-files';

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
  return {
    world: differs((content) => [
      WORLD.map((section) => content[section]),
      sortedEntries(content.tables).filter(([path]) => isRule(content, path)),
    ]),
    changedTribes,
    sameTribes: shared.filter((id) => !changedTribes.includes(id)),
    ai: changedAi(now, before),
  };
}

function changedAi(now: Content, before: Content): Differences['ai'] {
  const added = now.ais.find(({ id }) => !before.ais.some((ai) => ai.id === id));
  if (added) return { id: added.id, level: 'hard' };
  const [ais, earlier] = [now, before].map(partsOfAis);
  const rewritten = now.ais.find(({ id }) => ais[id].scripts !== earlier[id].scripts);
  if (rewritten) return { id: rewritten.id, level: 'hard' };
  for (const level of STRONGEST_FIRST) {
    const retuned = now.ais.find(({ id }) => ais[id].cellsAt(level) !== earlier[id].cellsAt(level));
    if (retuned) return { id: retuned.id, level };
  }
  return null;
}

const essence = (value: unknown): string =>
  JSON.stringify(value, (key, part: unknown) => (COSMETIC.has(key) ? undefined : part));

const sortedEntries = <Value>(record: Record<string, Value>): [string, Value][] =>
  Object.entries(record).sort(([one], [other]) => (one < other ? -1 : 1));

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

/** By id, as texts to compare. */
function partsOfAis(
  content: Content,
): Record<string, { scripts: string; cellsAt: (level: Level) => string }> {
  const readersOf = tableReaders(content);
  const parts = content.ais.map((ai) => {
    const tables = sortedEntries(tablesFor(content, ai)).filter(
      ([path]) => readersOf(path).includes(ai) && !isCharacterTable(ai, path),
    );
    const cellsAt = (level: Level): string =>
      JSON.stringify(
        tables.map(([path, rows]) => [
          path,
          sortedEntries(rows).map(([name, row]) => [
            name,
            'value' in row.cells ? valueAt(row, level) : row.cells,
          ]),
        ]),
      );
    return [ai.id, { scripts: scriptTextsOf(content, ai).join('\n'), cellsAt }] as const;
  });
  return Object.fromEntries(parts);
}
