import { isJsonObject, type JsonPath } from '../json-file';
import type { Referent } from '../schema/fields';
import { type Section, SECTION_NAMES, SECTIONS } from '../schema/sections';
import { branchOf, type Shape, shapeOf } from '../schema/shape';
import type { EntryKey, ModData } from './mod-data';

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

export const sectionsOf = (refers: Referent | Section): Section[] =>
  refers === 'goods' ? ['wares', 'workers'] : SECTION_NAMES.filter((section) => section === refers);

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

/** The entries that an entry names, with the model that it is drawn with. */
export function namedBy(data: ModData, key: EntryKey): EntryKey[] {
  const fields = data.fields(key);
  const drawn = isDrawn(key.section) ? { model: key.id, ...fields } : fields;
  return referencesIn(key.section, drawn)
    .flatMap(({ refers, id }) => sectionsOf(refers).map((section) => ({ section, id })))
    .filter((other) => data.has(other));
}

/** The entries that name this one, each with the fields in which it does. */
export function usersOf(data: ModData, key: EntryKey): (EntryKey & { fields: string[] })[] {
  return SECTION_NAMES.flatMap((section) => data.keys(section)).flatMap((user) => {
    const isDrawnWith = key.section === 'models' && user.id === key.id && isDrawn(user.section);
    // Most entries are ruled out by their text, which is far quicker than a walk along the schema.
    if (!isDrawnWith && !data.layers(user).some(({ value }) => textOf(value).includes(key.id))) return [];
    const entry = { ...(isDrawnWith && { model: key.id }), ...data.fields(user), like: data.like(user) };
    const fields = referencesIn(user.section, entry)
      .filter((reference) => names(reference, key))
      .map(({ path }) => String(path[0]));
    return fields.length > 0 ? [{ ...user, fields: [...new Set(fields)] }] : [];
  });
}

const texts = new WeakMap<object, string>();

function textOf(value: object): string {
  if (!texts.has(value)) texts.set(value, JSON.stringify(value));
  return texts.get(value) ?? '';
}

/** A tribe, and all that it leads to in the given sections, in the order of loading. */
export function belongingsOf(data: ModData, tribe: string, sections: Section[]): EntryKey[] {
  const found = new Map<string, EntryKey>([[`tribes/${tribe}`, { section: 'tribes', id: tribe }]]);
  for (const key of found.values()) {
    for (const other of namedBy(data, key))
      if (sections.includes(other.section)) found.set(`${other.section}/${other.id}`, other);
  }
  return ['tribes' as const, ...sections]
    .flatMap((section) => data.keys(section))
    .filter(({ section, id }) => found.has(`${section}/${id}`));
}
