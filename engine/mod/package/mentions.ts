import type { ModFiles } from '../content';
import { isDataFile, isScriptFile, isTableFile } from '../file-kinds';
import { unlessFaulty } from '../faults';
import { isJsonObject, JsonFile, type JsonObject, type JsonPath } from '../json-file';
import { isDrawn, referencesIn, sectionsOf } from '../refactor/references';
import { type Section, SECTION_NAMES, SECTIONS } from '../schema/sections';

/** A place where a mod names something that another mod may bring. */
export interface Mention {
  /** Any one of these will do. See `offersOf`. */
  keys: string[];
  /** Such as `overrides buildings.sawmill`. */
  why: string;
  path: string;
  /** Lines cost time, and most mentions are never shown. */
  line: () => number;
  /**
   * `names` needs the thing. `changes` needs it although this mod has it too. `replaces` is whole by itself, so it
   * may meet another mod's by chance. `guess` may be no need at all, as a word in a script.
   */
  kind: 'names' | 'changes' | 'replaces' | 'guess';
}

/** Stands for the tables that every game reads. */
const RULES = 'rules';
const SCRIPT_SECTIONS: Section[] = [
  'wares',
  'workers',
  'buildings',
  'tribes',
  'objects',
  'terrains',
  'resources',
  'sounds',
  'ais',
];
const MAP_LAYERS: Section[] = ['terrains', 'objects', 'resources'];

const fileKey = (path: string): string => `file:${isTableFile(path) ? path.toLowerCase() : path}`;
const entryKey = (section: string, id: string): string => `${section}:${id}`;
const firstLine = (): number => 1;

/** A file that cannot be read is lint's to report. */
const readJson = (path: string, bytes: Uint8Array): JsonFile | undefined =>
  unlessFaulty(() => new JsonFile(path, bytes));

function* entriesIn({ files }: ModFiles): Generator<[JsonFile, Section, string, JsonObject]> {
  for (const path of Object.keys(files).filter(isDataFile)) {
    const file = readJson(path, files[path]);
    for (const section of SECTION_NAMES) {
      const entries = file?.value[section];
      if (!file || !isJsonObject(entries)) continue;
      for (const [id, entry] of Object.entries(entries))
        if (isJsonObject(entry)) yield [file, section, id, entry];
    }
  }
}

/** The keys of all that a mod has: entries, tags, triggers, files and the folders that they lie in. */
export function offersOf(mod: ModFiles): Set<string> {
  const keys = new Set<string>();
  for (const path of Object.keys(mod.files)) {
    keys.add(fileKey(path));
    for (const slash of path.matchAll(/\//g)) keys.add(fileKey(path.slice(0, slash.index)));
    if (isTableFile(path) && path.startsWith('rules/')) keys.add(RULES);
  }
  for (const [, section, id, { tags, on, class: ground }] of entriesIn(mod)) {
    keys.add(entryKey(section, id));
    const add = (kind: string, words: unknown): void => {
      for (const word of [words].flat()) if (typeof word === 'string') keys.add(entryKey(kind, word));
    };
    if (section === 'terrains') add('groundTags', [tags, ground].flat());
    if (section === 'objects') add('objectTags', tags);
    if (section === 'objects' && isJsonObject(on)) add('triggers', Object.keys(on));
  }
  return keys;
}

function* dataMentions(mod: ModFiles): Generator<Mention> {
  for (const [file, section, id, entry] of entriesIn(mod)) {
    const mention = (kind: Mention['kind'], keys: string[], why: string, inner: JsonPath = []): Mention => ({
      kind,
      keys,
      why,
      path: file.name,
      line: () => file.place([section, id, ...inner]).line,
    });
    const label = `${section}.${id}`;
    const isWhole = 'like' in entry || SECTIONS[section].safeParse(entry).success;
    yield mention(isWhole ? 'replaces' : 'changes', [entryKey(section, id)], `Overrides ${label}`);
    if (isWhole && isDrawn(section) && !('model' in entry || 'like' in entry))
      yield mention('guess', [entryKey('models', id)], `${label} is drawn with the model "${id}"`);
    for (const { refers, id: named, path } of referencesIn(section, entry)) {
      const keys = [...sectionsOf(refers), refers].map((kind) => entryKey(kind, named));
      yield mention(
        'names',
        [...keys, ...(named.includes('/') ? [fileKey(named)] : [])],
        `${label} names "${named}"`,
        path,
      );
    }
    for (const field of ['map', 'script', 'tables', 'file']) {
      const path = entry[field];
      if (typeof path === 'string')
        yield mention('names', [fileKey(path.replace(/\/$/, ''))], `${label} names "${path}"`, [field]);
    }
  }
}

function* scriptMentions(path: string, text: string): Generator<Mention> {
  for (const found of text.matchAll(
    /(\bfrom\s*|\bimport\s*\(?|\btable\b(?:<[^>(]{0,200}>)?\(\s*)?(['"`])([\w./-]{1,200})\2/g,
  )) {
    const [, lead = '', , word] = found;
    const at = { path, line: (): number => text.slice(0, found.index).split('\n').length };
    if (lead.startsWith('table'))
      yield { ...at, kind: 'names', keys: [fileKey(`${word}.csv`)], why: `Reads the table ${word}.csv` };
    else if (lead) {
      const base = `file:///${word.startsWith('.') ? encodeURI(path) : ''}`;
      const target = decodeURI(new URL(word, base).pathname.slice(1)).replace(/(\.[jt]s)?$/, '.ts');
      yield { ...at, kind: 'names', keys: [fileKey(target)], why: `Imports ${target}` };
    } else {
      const keys = SCRIPT_SECTIONS.map((section) => entryKey(section, word));
      yield { ...at, kind: 'guess', keys, why: `A script says "${word}"` };
    }
  }
}

function* mapMentions(path: string, bytes: Uint8Array): Generator<Mention> {
  const file = readJson(path, bytes);
  if (!file) return;
  const painted = (section: Section, id: unknown, at: JsonPath): Mention => ({
    kind: 'names',
    keys: [entryKey(section, String(id))],
    why: `A map holds ${section}.${String(id)}`,
    path,
    line: () => file.place(at).line,
  });
  for (const section of MAP_LAYERS) {
    const layer = file.value[section];
    const legend = isJsonObject(layer) && isJsonObject(layer.legend) ? layer.legend : {};
    for (const [symbol, id] of Object.entries(legend))
      yield painted(section, id, [section, 'legend', symbol]);
  }
  const animals: unknown[] = Array.isArray(file.value.animals) ? file.value.animals : [];
  for (const id of new Set(animals.map((animal): unknown => Array.isArray(animal) && animal[2])))
    yield painted('objects', id, ['animals']);
}

export const hasScenarios = (mod: ModFiles): boolean =>
  [...entriesIn(mod)].some(([, section]) => section === 'scenarios');

export const definesScenario = (mod: ModFiles, wanted: string): boolean =>
  [...entriesIn(mod)].some(([, section, id]) => section === 'scenarios' && id === wanted);

export function* mentionsIn(mod: ModFiles): Generator<Mention> {
  yield {
    kind: hasScenarios(mod) ? 'changes' : 'guess',
    keys: [RULES],
    why: 'Every game needs its rules',
    path: 'mod.json',
    line: firstLine,
  };
  yield* dataMentions(mod);
  for (const [path, bytes] of Object.entries(mod.files)) {
    const at = { keys: [fileKey(path)], path, line: firstLine };
    if (isTableFile(path)) yield { ...at, kind: 'changes', why: `Overrides cells of ${path}` };
    else if (isScriptFile(path) || path.startsWith('assets/'))
      yield { ...at, kind: 'replaces', why: `Replaces ${path}` };
    if (isScriptFile(path)) yield* scriptMentions(path, new TextDecoder().decode(bytes));
    if (/\.map\.json$/i.test(path)) yield* mapMentions(path, bytes);
  }
}
