import { InputError } from '../../map/input-error';
import type { JsonObject } from '../json-file';
import type { Section } from '../schema/sections';
import { dependOn } from './edit-entry';
import { formatJson } from './format-json';
import type { EntryKey, FileEdits, ModData } from './mod-data';
import { idFault, prefixOf } from './new-id';
import { belongingsOf, isDrawn, mapReferences, sectionsOf } from './references';

export interface Clone {
  /** The tribe to copy. */
  from: string;
  id: string;
  name: string;
  /** Such as "hill_". It takes the place of the original's. */
  prefix: string;
}

const COPIED: Section[] = ['wares', 'workers', 'buildings', 'models'];

/**
 * Copies a tribe into the open mod under new ids: its buildings and workers, and the wares and models that
 * their mods bring. What all tribes share, such as the base mod's wares and the world's objects, stays shared.
 */
export function cloneTribe(data: ModData, clone: Clone): FileEdits {
  const homeOf = (key: EntryKey): string => data.layers(key)[0].file.modId;
  const all = belongingsOf(data, clone.from, COPIED);
  const homes = new Set(
    all.filter(({ section }) => section === 'tribes' || section === 'buildings').map(homeOf),
  );
  const copied = all.filter((key) => key.section === 'workers' || homes.has(homeOf(key)));
  const newIds = idsFor(data, copied, clone);

  const files = new Map<Section, JsonObject>();
  for (const key of copied) {
    const { section } = key;
    const id = newIds.get(`${section}/${key.id}`) ?? key.id;
    const fields = { ...data.fields(key) };
    // A model that stays shared no longer has the entry's id.
    if (
      isDrawn(section) &&
      data.has({ section: 'models', id: key.id }) &&
      newIds.get(`models/${key.id}`) !== id
    )
      fields.model ??= key.id;
    const copy = mapReferences(
      section,
      fields,
      (reference) =>
        sectionsOf(reference.refers)
          .map((other) => newIds.get(`${other}/${reference.id}`))
          .find(Boolean) ?? reference.id,
    );
    // Without an order it is listed after the shipped tribes, and takes none of their seats.
    const entry = section === 'tribes' ? { ...copy, name: clone.name, order: undefined } : copy;
    files.set(section, Object.assign(files.get(section) ?? {}, { [id]: entry }));
  }

  const edits = dependOn(data, all.map(homeOf));
  for (const [section, entries] of files) {
    const path = `data/${clone.id}/${section === 'tribes' ? 'tribe' : section}.json`;
    if (data.own(path)) throw new InputError(path, 'is there already; choose another id');
    edits[path] = `${formatJson({ [section]: entries }, '', section === 'buildings' ? 3 : 2)}\n`;
  }
  return edits;
}

function idsFor(data: ModData, keys: EntryKey[], { id: tribe, prefix }: Clone): Map<string, string> {
  const old = prefixOf(keys.filter(({ section }) => section === 'buildings').map(({ id }) => id));
  const given = new Set<string>();
  const ids = keys.map(({ section, id }) => {
    const stem = id.startsWith(old) ? id.slice(old.length) : id;
    const wanted = section === 'tribes' ? tribe : prefix + stem;
    const fault = given.has(`${section}/${wanted}`)
      ? `"${wanted}" would be given twice`
      : idFault(data, { section, id: wanted });
    if (fault) throw new InputError(section, fault);
    given.add(`${section}/${wanted}`);
    return [`${section}/${id}`, wanted] as const;
  });
  return new Map(ids);
}
