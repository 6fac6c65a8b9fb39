import type { z } from 'zod';
import { InputError } from '../map/input-error';
import type { Entry } from './content';
import { checkJson, isJsonObject, JsonFile, type JsonObject } from './json-file';
import { clashBetween, type Mod } from './mod-order';
import { id as idSchema } from './schema/fields';
import { type Section, SECTIONS } from './schema/sections';

interface Draft {
  owner: Mod;
  /** Its definition, then its overrides. */
  layers: { file: JsonFile; value: JsonObject }[];
}

export type Definitions = { [S in Section]: Entry<S>[] };

const MAX_LIKE_CHAIN = 32;
const SECTION_NAMES = Object.keys(SECTIONS) as Section[];

export const isDataFile = (path: string): boolean => /^data\/.*\.json$/i.test(path);

/** Merges the `data/` files of all mods, field by field, and checks the result against the schemas. */
export function mergeDefinitions(mods: Mod[]): Definitions {
  const drafts = new Map(SECTION_NAMES.map((section) => [section as string, new Map<string, Draft>()]));
  for (const mod of mods) {
    for (const path of Object.keys(mod.files).sort()) {
      if (isDataFile(path)) addFile(drafts, mod, new JsonFile(`${mod.root}/${path}`, mod.files[path]));
    }
  }
  const sections = [...drafts].map(([section, entries]) => [
    section,
    [...entries].map(([id, draft]) => entryOf(section as Section, id, draft, entries)),
  ]);
  return Object.fromEntries(sections) as Definitions;
}

function addFile(drafts: Map<string, Map<string, Draft>>, mod: Mod, file: JsonFile): void {
  for (const [section, values] of Object.entries(file.value)) {
    if (section === '$schema') continue;
    const entries = drafts.get(section);
    if (!entries)
      throw file.error([section], `unknown section "${section}"; use ${SECTION_NAMES.join(', ')}`);
    if (!isJsonObject(values)) throw file.error([section], `"${section}" must map ids to entries, in { }`);
    for (const [id, value] of Object.entries(values)) {
      const fail = (reason: string): InputError => file.error([section, id], reason);
      const idIssue = idSchema.safeParse(id).error?.issues[0];
      if (idIssue) throw fail(`"${id}": ${idIssue.message}`);
      if (!isJsonObject(value)) throw fail(`${section}.${id} must be an object, in { }`);
      const draft = entries.get(id);
      if (!draft) {
        entries.set(id, { owner: mod, layers: [{ file, value }] });
        continue;
      }
      const clash = clashBetween(draft.owner, mod, `${section}.${id}`);
      if (clash) throw fail(clash);
      draft.layers.push({ file, value });
    }
  }
}

/** Objects merge, and anything else replaces. `false` removes a field that is not itself true or false. */
function overlay(base: JsonObject, changes: JsonObject): JsonObject {
  const merged = new Map(Object.entries(base));
  for (const [key, change] of Object.entries(changes)) {
    const old = merged.get(key);
    if (change === false && old !== undefined && typeof old !== 'boolean') merged.delete(key);
    else merged.set(key, isJsonObject(old) && isJsonObject(change) ? overlay(old, change) : change);
  }
  return Object.fromEntries(merged);
}

/** An entry's fields: those of the entry that it is `like`, under its own and its overrides. */
function fieldsOf(section: Section, chain: string[], entries: Map<string, Draft>): JsonObject {
  const id = chain[0];
  const layers = entries.get(id)?.layers ?? [];
  const source = layers.findLast(({ value }) => value.like !== undefined);
  const like = source?.value.like;
  let inherited: JsonObject = {};
  if (source && like !== false) {
    const fail = (reason: string): InputError => source.file.error([section, id, 'like'], `"like" ${reason}`);
    if (typeof like !== 'string' || !entries.has(like))
      throw fail(`names ${JSON.stringify(like)}, which is not in ${section}`);
    if (chain.includes(like)) throw fail(`runs in a circle: ${[like, ...chain].reverse().join(' → ')}`);
    if (chain.length >= MAX_LIKE_CHAIN) throw fail(`goes through more than ${MAX_LIKE_CHAIN} entries`);
    inherited = fieldsOf(section, [like, ...chain], entries);
    // Checked first, so that a fault is blamed where it is written.
    check(section, like, inherited, entries);
  }
  const fields = layers.reduce((merged, { value }) => overlay(merged, value), inherited);
  delete fields.like;
  return fields;
}

function check(section: Section, id: string, fields: JsonObject, entries: Map<string, Draft>): object {
  const files = entries.get(id)?.layers.map(({ file }) => file) ?? [];
  return checkJson<z.ZodType<object>>(SECTIONS[section], fields, (inner, message) => {
    const path = [section, id, ...inner];
    // The last file that holds the value or, if it is missing, the most of its path.
    const culprit = files.reduce((best, file) => (file.depthOf(path) >= best.depthOf(path) ? file : best));
    return culprit.error(path, `${path.join('.')}: ${message}`);
  });
}

function entryOf(section: Section, id: string, { layers }: Draft, entries: Map<string, Draft>): object {
  const [place, ...overrides] = layers.map(({ file }) => file.place([section, id]));
  const entry = { ...check(section, id, fieldsOf(section, [id], entries), entries), id, place };
  return overrides.length > 0 ? { ...entry, lastOverride: overrides.at(-1) } : entry;
}
