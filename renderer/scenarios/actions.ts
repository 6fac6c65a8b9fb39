import { InputError } from '../../engine/map/input-error';
import { type JsonObject, objectOf, valueAt } from '../../engine/mod/json-file';
import { addEntry, editEntry, inTurn, removeEntries } from '../../engine/mod/refactor/edit-entry';
import type { EntryKey, FileEdits, ModData } from '../../engine/mod/refactor/mod-data';
import { freeId, idFrom } from '../../engine/mod/refactor/new-id';
import { languageOf } from '../../engine/mod/file-kinds';
import { id as idSchema } from '../../engine/mod/schema/fields';
import { triggerSchema } from '../../engine/mod/schema/scenario';
import { triggerToScript } from '../../engine/script/scenario/trigger-to-script';
import { mod, type ModFile } from '../mod/open-mod.svelte';
import { playtest } from '../playtest/playtest.svelte';
import { toasts } from '../ui/toasts.svelte';
import { askText } from './dialogs/prompt.svelte';
import { editor } from './editor.svelte';
import { type KeyChange, lineNaming, renameInScript, renameKeys, scriptsOf } from './follow-rename';
import { type Part, PARTS } from './parts';
import { changed, freeName, listOf, renamed, usesOf, withoutPlayer } from './rewrite';

type Section = 'scenarios' | 'campaigns';

export const newKey = (section: Section, name: string): EntryKey => ({
  section,
  id: freeId(editor.data, { section, id: idFrom(name) || section.slice(0, -1) }),
});

export function create(key: EntryKey, fields: JsonObject, files: FileEdits = {}): void {
  const edits = inTurn(editor.data, [
    (data) => addEntry(data, key, fields),
    (data) => editor.dependenciesOf(data, fields),
  ]);
  editor.apply(`creation of ${key.id}`, { ...edits, ...files });
  editor.show({ key, tab: 'Overview' });
}

/** A path for a file of the open mod that no loaded mod has. */
export function freePath(folder: string, id: string, ending: string): string {
  const taken = mod.files.flatMap(({ path }) =>
    path.startsWith(folder) && path.endsWith(ending)
      ? path.slice(folder.length, -ending.length).toLowerCase()
      : [],
  );
  return `${folder}${freeName(id, 'new', taken)}${ending}`;
}

export async function newCampaign(): Promise<void> {
  const name = await askText({ title: 'New campaign', label: 'Name' });
  if (name === undefined) return;
  const all = editor.data.keys('scenarios');
  const own = all.filter((key) => editor.data.defines(key));
  const missions = (own.length > 0 ? own : all.slice(0, 1)).map(({ id }) => ({ scenario: id }));
  create(newKey('campaigns', name), { name, missions });
}

export async function duplicate(source: EntryKey): Promise<void> {
  const name = await askText({
    title: 'Duplicate',
    label: 'Name of the copy',
    text: `${editor.nameOf(source)} 2`,
  });
  if (name === undefined) return;
  const key = newKey(source.section as Section, name);
  const fields = { ...editor.data.fields(source), name };
  const file = scriptOf(fields);
  if (!file) return create(key, fields);
  // Beside the original, so that its imports hold.
  const copy = freePath(file.path.slice(0, file.path.lastIndexOf('/') + 1), key.id, '.ts');
  create(key, { ...fields, script: copy }, { [copy]: file.text });
}

/** Deletes the open mod's entry, which its campaigns then leave out, or drops its override of another mod's. */
export function remove(key: EntryKey): void {
  const isGone = key.section === 'scenarios' && editor.data.defines(key);
  const leaveOut =
    (campaign: EntryKey) =>
    (data: ModData): FileEdits => {
      const fields = data.fields(campaign);
      const missions = listOf(fields.missions)
        .filter(({ scenario }) => scenario !== key.id)
        .map(({ needs, ...mission }) =>
          Array.isArray(needs) ? { ...mission, needs: needs.filter((id) => id !== key.id) } : mission,
        );
      return missions.length > 0
        ? editEntry(data, campaign, { ...fields, missions })
        : removeEntries(data, [campaign]);
    };
  const campaigns = editor.data
    .keys('campaigns')
    .filter((campaign) => isGone && editor.data.ownLayer(campaign));
  const edits = inTurn(editor.data, [...campaigns.map(leaveOut), (data) => removeEntries(data, [key])]);
  editor.apply(`deletion of ${editor.nameOf(key)}`, edits);
}

export const idsIn = (part: string): string[] => Object.keys(objectOf(editor.fields[part]));

/** Asks for a new message, trigger or the like, and gives its id. */
export async function addItem(part: Part): Promise<string | undefined> {
  const { noun, prompt, starter } = PARTS[part];
  const answer = await askText({
    title: `New ${noun}`,
    label: prompt,
    most: part === 'messages' ? 4000 : 200,
  });
  if (answer === undefined) return undefined;
  const id = freeName(answer, noun, idsIn(part));
  editor.set([part, id], starter(answer), `new ${noun}`);
  return id;
}

export function duplicateItem(part: Part, id: string): void {
  const copy = freeName(id, id, idsIn(part));
  editor.set([part, copy], valueAt(editor.fields, [part, id]), `copy of ${id}`);
  editor.show({ item: [part, copy] });
}

export async function renameItem(part: string, from: string): Promise<void> {
  const to = await askText({
    title: `Rename ${from}`,
    label: 'Id',
    verb: 'Rename',
    text: from,
    hint: 'The forms, script and translations of this scenario follow.',
    faultOf: (id) =>
      id !== from && idsIn(part).includes(id)
        ? 'That id is taken.'
        : idSchema.safeParse(id).error?.issues[0].message,
  });
  if (to === undefined || to === from) return;
  const others = editor.data.keys('scenarios').filter(({ id }) => id !== editor.key?.id);
  const shared = others.flatMap((other) => scriptsOf(mod.files, editor.data.fields(other).script));
  const files = rekeyed({ [`${part}.${from}`]: `${part}.${to}` });
  for (const script of scriptsOf(mod.files, editor.fields.script))
    if (!script.readOnly && !shared.includes(script))
      files[script.path] = renameInScript(script.text, part, from, to);
  editor.write(`renaming of ${from}`, renamed(editor.fields, part, from, to), files);
  editor.show({ item: [part, to] });
  warnIfScripted(part, from);
}

const scriptOf = ({ script }: JsonObject): ModFile | undefined =>
  typeof script === 'string' ? mod.fileAt(script) : undefined;

/** The open mod's translations, after some of the shown scenario's things got other names, or none. */
function rekeyed(names: Record<string, string | null>): FileEdits {
  const keys = Object.entries(names).map(([from, to]): KeyChange => {
    return [`${editor.key?.id}.${from}`, to && `${editor.key?.id}.${to}`];
  });
  const texts = mod.ownFiles.filter(({ path }) => languageOf(path));
  return Object.fromEntries(texts.map(({ path, text }) => [path, renameKeys(text, keys)]));
}

/** Lint does not see which names a script uses, so only a playtest would tell. */
function warnIfScripted(part: string, id: string): void {
  for (const { path, text } of scriptsOf(mod.files, editor.fields.script)) {
    const line = lineNaming(text, part, id);
    if (line) toasts.show(`"${id}" may still be named in ${path}, line ${line}.`, 'warning');
  }
}

export function removePlayer(number: number): void {
  const players = listOf(editor.fields.players).map((_, at) => at + 1);
  const names = players
    .slice(number - 1)
    .map((old) => [`players.${old}`, old === number ? null : `players.${old - 1}`] as const);
  editor.write(
    'removal of a player',
    withoutPlayer(editor.fields, number),
    rekeyed(Object.fromEntries(names)),
  );
  const script = scriptOf(editor.fields);
  if (script) toasts.show(`Check the players’ numbers in ${script.path}, which did not change.`, 'warning');
}

export function removeItem(part: string, id: string | number): void {
  const uses = usesOf(editor.fields, part).filter(({ value }) => value === id);
  editor.set([part, id], undefined, `removal from the ${part}`);
  editor.show({});
  if (uses.length > 0)
    toasts.show(`"${id}" is still named in ${uses[0].path.slice(0, 2).join(' › ')}.`, 'warning');
  else if (typeof id === 'string') warnIfScripted(part, id);
}

export async function turnIntoScript(id: string): Promise<void> {
  const { key, fields } = editor;
  const trigger = triggerSchema.safeParse(valueAt(fields, ['triggers', id])).data;
  if (!key || !trigger) throw new InputError(id, 'has a mistake; mend it first');
  const path = typeof fields.script === 'string' ? fields.script : freePath('missions/', key.id, '.ts');
  const text = triggerToScript(id, trigger, mod.fileAt(path)?.text);
  if (text === null) throw new InputError(path, 'must export an object, where the trigger could go');
  const rest = changed(fields, [
    { path: ['triggers', id], value: undefined },
    { path: ['script'], value: path },
  ]);
  editor.write(`turning ${id} into a script`, rest, { [path]: text });
  await mod.reveal({ file: path, line: text.split('\n').findIndex((line) => line.includes(id)) + 1 });
}

/** `step` is `SEQUENCE/STEP`. */
export async function playtestScenario(step?: string): Promise<void> {
  const { key, difficulty } = editor;
  if (key) await playtest.testScenario(key.id, { difficulty, step });
}
