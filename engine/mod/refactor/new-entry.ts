import { isJsonObject, type JsonObject } from '../json-file';
import { SECTION_NAMES } from '../schema/sections';
import { addEntry, dependOn, editEntry, inTurn, removeEntries } from './edit-entry';
import type { EntryKey, FileEdits, ModData } from './mod-data';
import { belongingsOf, isDrawn, namedBy, usersOf } from './references';

export const ADDABLE = ['wares', 'workers', 'buildings'] as const;
export type Addable = (typeof ADDABLE)[number];

const WARE_COLORS = ['#b5654a', '#7d9b52', '#c9a23f', '#6f8fb0', '#96699a', '#5f9c8f', '#c98a6b'];
const TARGET_STOCK = 20;
const RECIPE_SECONDS = 30;

const tribeKey = (id: string): EntryKey => ({ section: 'tribes', id });

/** Fields with which a new entry works in a tribe at once. A building `makes` a good, if one is given. */
export function starterFields(
  data: ModData,
  section: Addable,
  tribe: string,
  name: string,
  makes?: string,
): JsonObject {
  const { settler } = data.fields(tribeKey(tribe));
  if (section === 'wares')
    return {
      name,
      color: WARE_COLORS[data.keys('wares').length % WARE_COLORS.length],
      targetStock: TARGET_STOCK,
    };
  if (section === 'workers') return { name, cost: { [String(settler)]: 1 } };
  const workplace = belongingsOf(data, tribe, ['buildings'])
    .map((key) => data.fields(key))
    .find(({ size, cost, crew }) => size === 'small' && cost && crew);
  const building = { name, size: 'small', cost: workplace?.cost ?? {} };
  if (makes === undefined) return building;
  return {
    ...building,
    crew: [settler],
    recipes: [{ when: { needed: makes }, time: RECIPE_SECONDS, outputs: { [makes]: 1 } }],
  };
}

/** An entry's fields for a copy under another id, which looks the same. */
export function copyOf(data: ModData, key: EntryKey, name: string): JsonObject {
  const fields = { ...data.fields(key) };
  if (isDrawn(key.section) && data.has({ section: 'models', id: key.id })) fields.model ??= key.id;
  return 'name' in fields ? { ...fields, name } : fields;
}

/** Adds an entry, and lists a building that can be built in the tribe. */
export function createEntry(data: ModData, key: EntryKey, fields: JsonObject, tribe: string): FileEdits {
  const sibling = belongingsOf(data, tribe, [key.section]).findLast(({ section }) => section === key.section);
  return inTurn(data, [
    (now) => addEntry(now, key, fields, sibling),
    (now) =>
      dependOn(
        now,
        namedBy(now, key).map((other) => now.layers(other)[0].file.modId),
      ),
    (now) => {
      if (key.section !== 'buildings' || !fields.cost) return {};
      const owner = now.fields(tribeKey(tribe));
      return editEntry(now, tribeKey(tribe), { ...owner, buildings: [owner.buildings ?? [], key.id].flat() });
    },
  ]);
}

/** The fields of a tribe that a deleted entry can simply be taken out of. */
const LISTS = ['buildings', 'stock', 'transportOrder'];

/** Those that would be left naming an entry once it is deleted. */
export const dependantsOf = (data: ModData, key: EntryKey): EntryKey[] =>
  usersOf(data, key).filter(
    ({ section, id, fields }) =>
      (section !== key.section || id !== key.id) &&
      (section !== 'tribes' || fields.some((field) => !LISTS.includes(field))),
  );

/** The open mod's entries that only this tribe leads to. */
export function leftOverBy(data: ModData, tribe: string): EntryKey[] {
  const nameOf = ({ section, id }: EntryKey): string => `${section}/${id}`;
  const own = belongingsOf(data, tribe, [...ADDABLE, 'models']).filter((key) => data.defines(key));
  const doomed = new Map(own.map((key) => [nameOf(key), key]));
  const staying = SECTION_NAMES.flatMap((section) => data.keys(section)).filter(
    (key) => data.ownLayer(key) && !doomed.has(nameOf(key)),
  );
  for (const key of staying) {
    const like = data.like(key);
    for (const other of [...namedBy(data, key), ...(like ? [{ ...key, id: like }] : [])])
      if (other.section !== 'tribes' && doomed.delete(nameOf(other))) staying.push(other);
  }
  return [...doomed.values()].filter(({ section }) => section !== 'tribes');
}

/** Deletes an entry of the open mod, with its place in tribes' lists and a model that nothing else uses. */
export function deleteEntry(data: ModData, key: EntryKey): FileEdits {
  const without = (list: unknown): unknown => {
    if (Array.isArray(list)) return list.filter((id) => id !== key.id);
    return isJsonObject(list)
      ? Object.fromEntries(Object.entries(list).filter(([id]) => id !== key.id))
      : list;
  };
  const unlist =
    ({ id, fields }: EntryKey & { fields: string[] }) =>
    (now: ModData): FileEdits => {
      const tribe = { ...now.fields(tribeKey(id)) };
      for (const field of fields) tribe[field] = without(tribe[field]);
      return editEntry(now, tribeKey(id), tribe);
    };
  const model: EntryKey = { section: 'models', id: key.id };
  return inTurn(data, [
    ...usersOf(data, key)
      .filter(({ section }) => section === 'tribes')
      .map(unlist),
    (now) => removeEntries(now, [key, ...(key.section === 'tribes' ? leftOverBy(now, key.id) : [])]),
    (now) =>
      isDrawn(key.section) && now.defines(model) && usersOf(now, model).length === 0
        ? removeEntries(now, [model])
        : {},
  ]);
}
