import { memoized } from '../../util/memoized';
import { isJsonObject, type JsonPath } from '../json-file';
import type { Referent } from '../schema/fields';
import { type Section, SECTION_NAMES, SECTIONS } from '../schema/sections';
import { branchOf, type Shape, shapeOf } from '../schema/shape';
import type { EntryKey, ModData } from './mod-data';
import { sameJson } from './set-json';

/** A place where an entry names something. */
export interface Reference {
  refers: Referent | Section;
  id: string;
  /** Inside the entry. */
  path: JsonPath;
  /** The id is the path's last key, not the value there. */
  isKey: boolean;
}

/** Their entries are drawn with the model of the same id, unless they name another. */
export const isDrawn = (section: Section): boolean =>
  shapeOf(SECTIONS[section]).properties?.model?.refers === 'models';

const SECTIONS_OF: Partial<Record<string, readonly Section[]>> = {
  ...Object.fromEntries(SECTION_NAMES.map((section) => [section, [section]])),
  goods: ['wares', 'workers'],
};

export const sectionsOf = (refers: Referent | Section): readonly Section[] => SECTIONS_OF[refers] ?? [];

export const names = ({ refers, id }: Reference, key: EntryKey): boolean =>
  id === key.id && sectionsOf(refers).includes(key.section);

/** A copy of an entry, or of an override, in which each id is what `replace` makes of it. */
export function mapReferences<Value>(
  section: Section,
  entry: Value,
  replace: (reference: Reference) => string,
): Value {
  const swap = ({ refers, either }: Shape, text: string, path: JsonPath, isKey: boolean): string =>
    refers
      ? (either ? text.split('|') : [text])
          .map((id) => replace({ refers, id: id.trim(), path, isKey }))
          .join('|')
      : text;

  const visit = (shape: Shape | false | undefined, value: unknown, path: JsonPath): unknown => {
    if (path.length === 1 && path[0] === 'like' && typeof value === 'string')
      return replace({ refers: section, id: value, path, isKey: false });
    if (!shape) return value;
    if (shape.anyOf) return visit(branchOf(shape, value), value, path);
    if (typeof value === 'string') return swap(shape, value, path, false);
    if (Array.isArray(value))
      return value.map((item, at) => visit(shape.prefixItems?.[at] ?? shape.items, item, [...path, at]));
    if (!isJsonObject(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, field]) => [
        swap(shape.propertyNames ?? {}, key, [...path, key], true),
        visit(shape.properties?.[key] ?? shape.additionalProperties, field, [...path, key]),
      ]),
    );
  };
  return visit(shapeOf(SECTIONS[section]), entry, []) as Value;
}

export function referencesIn(section: Section, entry: unknown): Reference[] {
  const found: Reference[] = [];
  mapReferences(section, entry, (reference) => (found.push(reference), reference.id));
  return found;
}

const knownLinks = new WeakMap<object, EntryKey & { links: Reference[] }>();

/** What an entry's fields name, with the model that it is drawn with. */
function linksOf(data: ModData, key: EntryKey): Reference[] {
  const fields = data.fields(key);
  const known = knownLinks.get(fields);
  if (known?.id === key.id && known.section === key.section) return known.links;
  const links = referencesIn(key.section, isDrawn(key.section) ? { model: key.id, ...fields } : fields);
  knownLinks.set(fields, { ...key, links });
  return links;
}

/** Whether the same mods have the same entries, which name each other in the same places. Most edits leave that so. */
export function sameLinks(one: ModData, other: ModData): boolean {
  const describe = (data: ModData, key: EntryKey): unknown => [
    data.defines(key),
    data.like(key),
    linksOf(data, key),
  ];
  return one.changedSince(other)?.every((key) => sameJson(describe(one, key), describe(other, key))) ?? false;
}

export function namedBy(data: ModData, key: EntryKey): EntryKey[] {
  return linksOf(data, key)
    .flatMap(({ refers, id }) => sectionsOf(refers).map((section) => ({ section, id })))
    .filter((other) => data.has(other));
}

/** The entries that name this one, each with the fields in which it does. */
export function usersOf(data: ModData, key: EntryKey): (EntryKey & { fields: string[] })[] {
  return SECTION_NAMES.flatMap((section) => data.keys(section)).flatMap((user) => {
    const isDrawnWith = key.section === 'models' && user.id === key.id && isDrawn(user.section);
    if (!isDrawnWith && !data.layers(user).some(({ value }) => mentions(value, key.id))) return [];
    const entry = { ...(isDrawnWith && { model: key.id }), ...data.fields(user), like: data.like(user) };
    const fields = referencesIn(user.section, entry)
      .filter((reference) => names(reference, key))
      .map(({ path }) => String(path[0]));
    return fields.length > 0 ? [{ ...user, fields: [...new Set(fields)] }] : [];
  });
}

const textOf = memoized((value: object) => JSON.stringify(value));

/** Rules out most entries, far more quickly than a walk along the schema. */
export const mentions = (entry: object, id: string): boolean => textOf(entry).includes(id);

/** Tells the tribes themselves, and all that they lead to in the given sections. */
export function belongingTo(
  data: ModData,
  tribes: string[],
  sections: Section[],
): (key: EntryKey) => boolean {
  const found = new Map<Section, Set<string>>(sections.map((section) => [section, new Set()]));
  const queue = tribes.map((id): EntryKey => ({ section: 'tribes', id }));
  for (const key of queue)
    for (const { refers, id } of linksOf(data, key))
      for (const section of sectionsOf(refers)) {
        const ids = found.get(section);
        if (!ids || ids.has(id) || !data.has({ section, id })) continue;
        ids.add(id);
        queue.push({ section, id });
      }
  return ({ section, id }) =>
    (section === 'tribes' && tribes.includes(id)) || found.get(section)?.has(id) === true;
}

/** A tribe, and all that it leads to in the given sections, in the order of loading. */
export const belongingsOf = (data: ModData, tribe: string, sections: Section[]): EntryKey[] =>
  ['tribes' as const, ...sections]
    .flatMap((section) => data.keys(section))
    .filter(belongingTo(data, [tribe], sections));
