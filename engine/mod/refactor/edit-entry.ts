import { InputError } from '../../map/input-error';
import { isJsonObject, type JsonObject, objectOf } from '../json-file';
import { fieldsOf } from './format-json';
import { edited, type EntryKey, type FileEdits, type ModData, valueOf } from './mod-data';
import { sameJson, setJson } from './set-json';

const OVERRIDES_FILE = 'data/overrides.json';

/** Makes an entry have these fields. Of a dependency's entry, only what differs is written, as an override. */
export function editEntry(data: ModData, key: EntryKey, fields: JsonObject): FileEdits {
  const own = data.ownLayer(key);
  const changes = difference(data.inherited(key), data.fields(key), fields, own?.value ?? {});
  const isEmpty = fieldsOf(changes).length === 0 && !data.defines(key);
  if (isEmpty) return removeEntries(data, [key]);
  const definer = data.layers(key)[0].file;
  return {
    ...(definer.readOnly && dependOn(data, [definer.modId])),
    ...setIn(data, own?.file.path ?? OVERRIDES_FILE, [key.section, key.id], changes),
  };
}

/** The layer that turns `base` into `wanted`. What stays as it `was` is kept as it is `written`. */
function difference(base: JsonObject, was: JsonObject, wanted: JsonObject, written: JsonObject): JsonObject {
  const keys = new Set([...Object.keys(wanted), ...Object.keys(written), ...Object.keys(base)]);
  const changeOf = (key: string): unknown => {
    const [old, value] = [base[key], wanted[key]];
    if (sameJson(was[key], value)) return written[key];
    if (sameJson(old, value)) return undefined;
    if (value === undefined) return false;
    if (!isJsonObject(old) || !isJsonObject(value)) return value;
    const inner = difference(old, objectOf(was[key]), value, objectOf(written[key]));
    return fieldsOf(inner).length > 0 ? inner : undefined;
  };
  return Object.fromEntries([...keys].map((key) => [key, changeOf(key)]));
}

/** A new entry goes into the file of `neighbour`, or else into the open mod's last file with that section. */
export function addEntry(data: ModData, key: EntryKey, fields: JsonObject, neighbour?: EntryKey): FileEdits {
  const beside = [...data.keys(key.section), neighbour ?? key].findLast((other) => data.defines(other));
  const path = beside ? data.layers(beside)[0].file.path : `data/${key.section}.json`;
  return setIn(data, path, [key.section, key.id], fields);
}

/** Removes the open mod's definitions or overrides, and the sections that this empties. */
export function removeEntries(data: ModData, keys: EntryKey[]): FileEdits {
  const edits: FileEdits = {};
  for (const file of new Set(keys.flatMap((key) => data.ownLayer(key)?.file ?? []))) {
    for (const [section, entries] of Object.entries(valueOf(file) ?? {})) {
      const ids = Object.keys(objectOf(entries));
      const gone = ids.filter((id) => keys.some((key) => key.section === section && key.id === id));
      const paths =
        gone.length > 0 && gone.length === ids.length ? [[section]] : gone.map((id) => [section, id]);
      for (const path of paths) edits[file.path] = setJson(edits[file.path] ?? file.text, path, undefined);
    }
  }
  return edits;
}

/** Lists mods in mod.json, unless they are there. */
export function dependOn(data: ModData, modIds: Iterable<string>): FileEdits {
  const manifest = data.own('mod.json');
  const listed = objectOf(manifest && valueOf(manifest)?.dependencies);
  const wanted = new Set(modIds);
  const added = data.files
    .filter(
      ({ path, readOnly, modId }) =>
        path === 'mod.json' && readOnly && wanted.has(modId) && !Object.hasOwn(listed, modId),
    )
    .map((file) => [file.modId, `^${String(valueOf(file)?.version)}`]);
  return added.length > 0
    ? setIn(data, 'mod.json', ['dependencies'], { ...listed, ...Object.fromEntries(added) })
    : {};
}

function setIn(data: ModData, path: string, place: string[], value: unknown): FileEdits {
  const file = data.own(path);
  if (file && file.text.trim() !== '' && !valueOf(file))
    throw new InputError(path, 'is not valid JSON; mend it first');
  return { [path]: setJson(file?.text ?? '', place, value) };
}

/** Makes edits one after another, each on what the ones before it left. */
export function inTurn(data: ModData, steps: ((data: ModData) => FileEdits)[]): FileEdits {
  const all: FileEdits = {};
  for (const step of steps) {
    const edits = step(data);
    Object.assign(all, edits);
    data = edited(data, edits);
  }
  return all;
}
