import type { Content, Origin } from '../../mod/content';
import type { Section } from '../../mod/schema/sections';
import { readSettings } from '../../sim/settings';
import type { MatchSetup } from '../match-types';
import type { RestartReason } from './timeline-types';

type Fields = Record<string, unknown>;

/** Fields that play no part in the game. */
const LOOKS = 'name description model icon sound color group look scale order place lastOverride'.split(' ');

/**
 * The sections that the state counts by position, with the fields that may change under a running game: those under
 * `numbers` only in their numbers. A field that is not listed needs a restart, which is the safe side for a new one.
 */
const IN_PLACE: Partial<Record<Section, { freely?: string[]; numbers?: string[] }>> = {
  terrains: { freely: ['fertility', 'tags'] },
  resources: { freely: ['maxAmount'] },
  objects: { freely: ['prefers', 'on'], numbers: ['after', 'spreads', 'lair'] },
  wares: { freely: ['targetStock'] },
  workers: { freely: ['targetStock'], numbers: ['cost', 'experience', 'soldier'] },
  creatures: { freely: ['health', 'attack', 'armour', 'speed', 'matrix'] },
  fightStates: { freely: ['when'] },
  fightActions: { freely: ['power', 'reach', 'seconds'] },
  buildings: { freely: ['cost', 'holds', 'housing', 'health'], numbers: ['recipes', 'shoots', 'upgrade'] },
  tribes: { freely: ['populationCap'] },
};

/** These are found by id, so only those of this game matter, and only in the fields that it was set up from. */
const FIXED_IF_USED = {
  ais: ['script'],
  scenarios: ['map', 'start', 'router', 'players', 'buildings', 'roads', 'variables'],
};

/** Rows that are used only at the start, or that what players have seen so far was measured by. */
const FIXED_ROWS = {
  'rules/economy': ['BUILDING_VISION'],
  'rules/scouting': ['SCOUT_VISION', 'WAGON_VISION', 'NOMAD_SCOUTS', 'HOME_VALUE'],
};

/** Why a game that plays with `old` cannot go on with `fresh`. Empty if it can. */
export function restartReasons(
  old: Content,
  fresh: Content,
  { seats, scenario }: Pick<MatchSetup, 'seats' | 'scenario'>,
): RestartReason[] {
  const sections = (Object.keys(IN_PLACE) as Section[]).flatMap((section) =>
    sectionReasons(section, old[section], fresh[section]),
  );
  const ais = [...new Set(seats.map(({ ai }) => ai))].flatMap((id) => usedReasons('ais', id, old, fresh));
  return [
    ...sections,
    ...ais,
    ...usedReasons('scenarios', scenario?.id, old, fresh),
    ...rowReasons(old, fresh),
  ];
}

function usedReasons(
  section: keyof typeof FIXED_IF_USED,
  id: string | null | undefined,
  old: Content,
  fresh: Content,
): RestartReason[] {
  const [was, is] = [old, fresh].map((content) => content[section].find((entry) => entry.id === id));
  if (!was) return [];
  if (!is) return [{ text: `"${was.id}" is gone from ${section}`, place: was.place }];
  return FIXED_IF_USED[section]
    .filter((field) => JSON.stringify(Reflect.get(was, field)) !== JSON.stringify(Reflect.get(is, field)))
    .map((field) => changed(field, is));
}

function sectionReasons(section: Section, old: Origin[], fresh: Origin[]): RestartReason[] {
  const missingIn = (others: Origin[], entries: Origin[], words: string): RestartReason[] => {
    const ids = new Set(others.map(({ id }) => id));
    return entries.flatMap(({ id, place }) =>
      ids.has(id) ? [] : [{ text: `"${id}" ${words} ${section}`, place }],
    );
  };
  const ids = [...missingIn(old, fresh, 'is new in'), ...missingIn(fresh, old, 'is gone from')];
  if (ids.length > 0) return ids;
  const moved = fresh.find(({ id }, index) => id !== old[index].id);
  if (moved) return [{ text: `the order of ${section} has changed at "${moved.id}"`, place: moved.place }];

  const { freely = [], numbers = [] } = IN_PLACE[section] ?? {};
  return fresh.flatMap((entry, index) => {
    const [was, is]: Fields[] = [{ ...old[index] }, { ...entry }];
    return Object.keys({ ...was, ...is })
      .filter((field) => !LOOKS.includes(field) && !freely.includes(field))
      .filter((field) => {
        const replacer = numbers.includes(field) ? withoutNumbers : undefined;
        return JSON.stringify(was[field], replacer) !== JSON.stringify(is[field], replacer);
      })
      .map((field) => changed(field, entry));
  });
}

/** A recipe's `when` is asked anew before each run, so it may change as well. */
const withoutNumbers = (key: string, value: unknown): unknown =>
  key === 'when' && typeof value === 'object' ? undefined : typeof value === 'number' ? 0 : value;

const changed = (field: string, { id, place, lastOverride }: Origin): RestartReason => ({
  text: `"${field}" of "${id}" has changed`,
  place: lastOverride ?? place,
});

function rowReasons(old: Content, fresh: Content): RestartReason[] {
  const capacityOf = (content: Content): number => readSettings(content).transport.FLAG_CAPACITY;
  const { place } = fresh.tables['rules/transport'].FLAG_CAPACITY;
  const shrunk = capacityOf(fresh) < capacityOf(old) ? [{ text: 'FLAG_CAPACITY has gone down', place }] : [];
  const fixed = Object.entries(FIXED_ROWS).flatMap(([table, rows]) =>
    rows
      .filter((row) => old.tables[table][row].cells.value !== fresh.tables[table][row].cells.value)
      .map((row) => ({ text: `${row} has changed`, place: fresh.tables[table][row].place })),
  );
  return [...shrunk, ...fixed];
}
