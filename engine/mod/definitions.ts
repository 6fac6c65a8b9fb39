import type { z } from 'zod';
import { InputError } from '../map/input-error';
import type { Entry } from './content';
import { clearestIssue, isJsonObject, JsonFile, type JsonObject } from './json-file';
import { clashBetween, type Mod } from './mod-order';
import { id as idSchema } from './schema/fields';
import { type Section, SECTIONS } from './schema/sections';

interface Draft {
  owner: Mod;
  /** The file that defines it, then those that override it. */
  files: JsonFile[];
  value: JsonObject;
}

export type Definitions = { [S in Section]: Entry<S>[] };

const SECTION_NAMES = Object.keys(SECTIONS) as Section[];

/** Merges the `data/` files of all mods, field by field, and checks the result against the schemas. */
export function mergeDefinitions(mods: Mod[]): Definitions {
  const drafts = new Map(SECTION_NAMES.map((section) => [section as string, new Map<string, Draft>()]));
  for (const mod of mods) {
    for (const path of Object.keys(mod.files).sort()) {
      if (/^data\/.*\.json$/i.test(path))
        addFile(drafts, mod, new JsonFile(`${mod.root}/${path}`, mod.files[path]));
    }
  }
  const sections = [...drafts].map(([section, entries]) => [
    section,
    [...entries].map(([id, draft]) => checkEntry(section as Section, id, draft, entries)),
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
        entries.set(id, { owner: mod, files: [file], value });
        continue;
      }
      const clash = clashBetween(draft.owner, mod, `${section}.${id}`);
      if (clash) throw fail(clash);
      draft.files.push(file);
      draft.value = overlay(draft.value, value);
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

/** Fills in the fields of the entry named by `like`. */
function inherit(section: Section, chain: string[], draft: Draft, entries: Map<string, Draft>): JsonObject {
  const { like, ...own } = draft.value;
  if (like === undefined) return own;
  const fail = (reason: string): InputError => draft.files[0].error([section, chain[0], 'like'], reason);
  const parent = typeof like === 'string' ? entries.get(like) : undefined;
  if (typeof like !== 'string' || !parent)
    throw fail(`"like" names ${JSON.stringify(like)}, which is not in ${section}`);
  if (chain.includes(like)) throw fail(`"like" runs in a circle: ${[like, ...chain].reverse().join(' → ')}`);
  return overlay(inherit(section, [like, ...chain], parent, entries), own);
}

function checkEntry(section: Section, id: string, draft: Draft, entries: Map<string, Draft>): Entry<Section> {
  const schema: z.ZodType<object> = SECTIONS[section];
  const result = schema.safeParse(inherit(section, [id], draft, entries));
  if (result.success)
    return { ...result.data, id, place: draft.files[0].place([section, id]) } as Entry<Section>;
  const issue = clearestIssue(result.error.issues[0]);
  const path = [section, id, ...issue.path];
  const culprit = draft.files.findLast((file) => file.has(path)) ?? draft.files[0];
  throw culprit.error(path, `${path.join('.')}: ${issue.message}`);
}
