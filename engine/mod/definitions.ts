import type { z } from 'zod';
import type { InputError } from '../map/input-error';
import type { Entry } from './content';
import { attempt, type Report, throwFault } from './faults';
import { isDataFile } from './file-kinds';
import { isJsonObject, JsonFile, type JsonObject } from './json-file';
import { clashBetween, type Mod } from './mod-order';
import { id as idSchema } from './schema/fields';
import { type Section, SECTION_NAMES, SECTIONS } from './schema/sections';
import { fitSchema } from './schema-flaws';
import { nearest, suggestName } from './suggest';

interface Draft {
  owner: Mod;
  /** Its definition, then its overrides. */
  layers: { file: JsonFile; value: JsonObject }[];
}

export type Definitions = { [S in Section]: Entry<S>[] };

const MAX_LIKE_CHAIN = 32;

/** Merges the `data/` files of all mods, field by field, and leaves out the entries that do not fit their schemas. */
export function mergeDefinitions(mods: Mod[], report: Report): Definitions {
  const drafts = new Map(SECTION_NAMES.map((section) => [section as string, new Map<string, Draft>()]));
  for (const mod of mods) {
    for (const path of Object.keys(mod.files).filter(isDataFile).sort()) {
      const bytes = mod.files[path];
      const reportFile: Report = (fault) => report(fault, idsInBrokenFile(bytes));
      const file = attempt(reportFile, () => new JsonFile(`${mod.root}/${path}`, bytes));
      if (file) addFile(drafts, mod, file, report);
    }
  }
  const sections = [...drafts].map(([section, entries]) => [
    section,
    [...entries].flatMap(([id, draft]) => entryOf(section as Section, id, draft, entries, report) ?? []),
  ]);
  return Object.fromEntries(sections) as Definitions;
}

/** Every key that opens an object, since any of them may be an id. */
const idsInBrokenFile = (bytes: Uint8Array): string[] =>
  Array.from(new TextDecoder().decode(bytes).matchAll(/"([\w-]{1,64})"\s*(?::\s*)?\{/g), ([, id]) => id);

function addFile(drafts: Map<string, Map<string, Draft>>, mod: Mod, file: JsonFile, report: Report): void {
  for (const [section, values] of Object.entries(file.value)) {
    if (section === '$schema') continue;
    const entries = drafts.get(section);
    if (!isJsonObject(values) || !entries) {
      const reason = entries
        ? `"${section}" must map ids to entries; write it as { "my_id": { … } }`
        : `unknown section "${section}"; use ${SECTION_NAMES.join(', ')}`;
      const isMisspelt = !entries && nearest(section, SECTION_NAMES);
      const fault = file.error(
        [section],
        reason,
        isMisspelt ? suggestName(section, SECTION_NAMES) : undefined,
      );
      report(fault, isJsonObject(values) ? Object.keys(values) : []);
      continue;
    }
    for (const [id, value] of Object.entries(values)) {
      const refuse = (reason: string, suggestion?: string): void =>
        report(file.error([section, id], reason, suggestion), [id, id.toLowerCase()]);
      const idIssue = idSchema.safeParse(id).error?.issues[0];
      const draft = entries.get(id);
      const clash = draft && clashBetween(draft.owner, mod, `${section}.${id}`);
      if (idIssue) refuse(`"${id}": ${idIssue.message}`, 'Rename it, here and where it is used.');
      else if (!isJsonObject(value)) refuse(`${section}.${id} must be an object, in { }`);
      else if (clash) {
        const { file: first, line } = draft.layers[0].file.place([section, id]);
        const advice = draft.owner === mod ? 'Keep one' : 'Rename one, or make one mod depend on the other';
        report(file.error([section, id], clash, `${advice}. The other is at ${first}:${line}.`));
      } else if (draft) draft.layers.push({ file, value });
      else entries.set(id, { owner: mod, layers: [{ file, value }] });
    }
  }
}

/** Objects merge, and anything else replaces. `false` removes a field that is not itself true or false. */
export function overlay(base: JsonObject, changes: JsonObject): JsonObject {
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
    const fail = (reason: string, suggestion = 'Write out the fields of one of them.'): InputError =>
      source.file.error([section, id, 'like'], `"like" ${reason}`, suggestion);
    if (typeof like !== 'string' || !entries.has(like))
      throw fail(
        `names ${JSON.stringify(like)}, which is not in ${section}`,
        suggestName(JSON.stringify(like).slice(1, -1), entries.keys()),
      );
    if (chain.includes(like)) throw fail(`runs in a circle: ${[like, ...chain].reverse().join(' → ')}`);
    if (chain.length >= MAX_LIKE_CHAIN) throw fail(`goes through more than ${MAX_LIKE_CHAIN} entries`);
    inherited = fieldsOf(section, [like, ...chain], entries);
    // Checked first, so that a fault is blamed where it is written.
    check(section, like, inherited, entries, throwFault);
  }
  const fields = layers.reduce((merged, { value }) => overlay(merged, value), inherited);
  delete fields.like;
  return fields;
}

function check(
  section: Section,
  id: string,
  fields: JsonObject,
  entries: Map<string, Draft>,
  report: Report,
): object | undefined {
  const fit = fitSchema<z.ZodType<object>>(SECTIONS[section], fields);
  if (!fit.flaws) return fit.data;
  const files = entries.get(id)?.layers.map(({ file }) => file) ?? [];
  for (const { path: inner, message, suggestion } of fit.flaws) {
    const path = [section, id, ...inner];
    // The last file that holds the value or, if it is missing, the most of its path.
    const culprit = files.reduce((best, file) => (file.depthOf(path) >= best.depthOf(path) ? file : best));
    report(culprit.error(path, `${path.join('.')}: ${message}`, suggestion));
  }
  return undefined;
}

function entryOf(
  section: Section,
  id: string,
  { layers }: Draft,
  entries: Map<string, Draft>,
  report: Report,
): object | undefined {
  const reportLoss: Report = (fault) => report(fault, [id, ...tagsIn(layers)]);
  const fields = attempt(reportLoss, () => fieldsOf(section, [id], entries));
  const checked = fields && check(section, id, fields, entries, reportLoss);
  if (!checked) return undefined;
  const [place, ...overrides] = layers.map(({ file }) => file.place([section, id]));
  return { ...BLANKS[section], ...checked, id, place, lastOverride: overrides.at(-1) };
}

/** With every field present, all entries of a section have one shape, which the game reads much faster. */
const BLANKS = Object.fromEntries(
  Object.entries(SECTIONS).map(([section, schema]) => [
    section,
    Object.fromEntries(Object.keys('shape' in schema ? schema.shape : {}).map((field) => [field, undefined])),
  ]),
);

const tagsIn = (layers: Draft['layers']): string[] =>
  layers.flatMap(({ value }) =>
    Array.isArray(value.tags) ? value.tags.filter((tag) => typeof tag === 'string') : [],
  );
