import { applyEdits, type Edit, findNodeAtLocation, type Node } from 'jsonc-parser';
import { InputError } from '../../map/input-error';
import { isDataFile } from '../file-kinds';
import type { JsonPath } from '../json-file';
import { SECTION_NAMES } from '../schema/sections';
import type { EntryKey, FileEdits, ModData, SourceFile } from './mod-data';
import { idFault } from './new-id';
import { treeOf } from './outline';
import { isDrawn, mentions, names, referencesIn } from './references';
import { lineAt, lineStart } from './set-json';

interface Finding extends Edit {
  /** It is only spelt like the id, and might mean something else. */
  isGuess?: boolean;
}

/** One change of a renaming, with the rest of its line for a preview. */
export interface Replacement extends Finding {
  path: string;
  line: number;
  before: string;
  old: string;
  after: string;
}

/** Every change that renaming an entry of the open mod takes. A model of the same id follows its entry. */
export function planRename(data: ModData, key: EntryKey, to: string): Replacement[] {
  const model: EntryKey = { section: 'models', id: key.id };
  const drawn = SECTION_NAMES.filter(isDrawn)
    .map((section) => ({ section, id: key.id }))
    .filter((other) => data.has(other) && data.fields(other).model === undefined);
  const isAlone = drawn.length === 1 && drawn[0].section === key.section;
  const keys = isAlone && data.defines(model) && !idFault(data, { ...model, id: to }) ? [key, model] : [key];

  const fault = data.defines(key) ? idFault(data, { ...key, id: to }) : 'belongs to another mod';
  if (fault) throw new InputError(key.id, fault);
  if (data.broken.length > 0) throw new InputError(data.broken[0].path, 'is not valid JSON; mend it first');

  // Where entry and model part ways, the entry has to name the model.
  const parted =
    keys.length > 1 || !data.has(model)
      ? []
      : drawn.filter(({ section }) => key.section === 'models' || section === key.section);
  const modelId = key.section === 'models' ? to : key.id;
  return data.files
    .filter(({ readOnly }) => !readOnly)
    .flatMap((file) => {
      const { path, text } = file;
      if (!text.includes(key.id) && !text.toLowerCase().includes(key.id)) return [];
      if (isDataFile(path))
        return withContext(file, inData(data, file, keys, to).concat(pinModel(text, parted, modelId)));
      if (/\.map\.json$/i.test(path)) return withContext(file, inMap(text, key, to));
      if (/(?<!\.d)\.ts$/i.test(path)) return withContext(file, inScript(text, key.id, to));
      return /\.csv$/i.test(path) ? withContext(file, inTable(text, key.id, to)) : [];
    });
}

export function applyRename(data: ModData, replacements: Replacement[]): FileEdits {
  const paths = new Set(replacements.map(({ path }) => path));
  return Object.fromEntries(
    [...paths].map((path) => [
      path,
      applyEdits(
        data.own(path)?.text ?? '',
        replacements.filter((one) => one.path === path),
      ),
    ]),
  );
}

function inData(data: ModData, file: SourceFile, keys: EntryKey[], to: string): Finding[] {
  const tree = treeOf(file.text)!;
  const [{ id: from }] = keys;
  const nodes = new Set<Node | undefined>();
  const add = (holder: Node | undefined, path: JsonPath, isKey: boolean): void => {
    const node = holder && findNodeAtLocation(holder, path);
    nodes.add(isKey ? node?.parent?.children?.[0] : node);
  };
  for (const { section, id } of keys) add(tree, [section, id], true);
  for (const section of SECTION_NAMES) {
    for (const { children: [name, entry] = [] } of findNodeAtLocation(tree, [section])?.children ?? []) {
      const value = data.ownLayer({ section, id: name?.value as string })?.value;
      if (!value || !mentions(value, from)) continue;
      for (const reference of referencesIn(section, value))
        if (keys.some((key) => names(reference, key))) add(entry, reference.path, reference.isKey);
    }
  }
  return [...nodes].flatMap((node) => (node ? inString(file.text, node, from, to) : []));
}

/** The id within a JSON string, which may hold several alternatives. */
function inString(text: string, { offset, length }: Node, from: string, to: string): Finding[] {
  const words = [...text.slice(offset, offset + length).matchAll(/[\w-]+/g)].filter(
    ([word]) => word === from,
  );
  return words.map(({ index }) => ({ offset: offset + index, length: from.length, content: to }));
}

function pinModel(text: string, keys: EntryKey[], model: string): Finding[] {
  return keys.flatMap(({ section, id }) => {
    const entry = findNodeAtLocation(treeOf(text)!, [section, id]);
    const first = entry?.children?.at(0);
    if (!entry || !first) return [];
    const gap = /\s*$/.exec(text.slice(entry.offset + 1, first.offset))![0];
    return [{ offset: first.offset, length: 0, content: `"model": "${model}",${gap}` }];
  });
}

function inMap(text: string, { section, id }: EntryKey, to: string): Finding[] {
  const tree = treeOf(text);
  const lastOfEach = (path: JsonPath): Node[] =>
    ((tree && findNodeAtLocation(tree, path))?.children ?? []).flatMap(
      ({ children }) => children?.at(-1) ?? [],
    );
  const nodes = [
    ...lastOfEach([section, 'legend']),
    ...(section === 'objects' ? lastOfEach(['animals']) : []),
  ];
  return nodes.flatMap((node) => inString(text, node, id, to));
}

const SCRIPT_TOKENS =
  /\/\/.*|\/\*[^]*?\*\/|(["'])(?:\\.|(?!\1).)*\1|`[^`$\\\n]*`|(?<=\w[?!]?\.)[\w$]+|(?<=[{,]\s*)[\w$]+(?=\s*:)/g;

/** Strings, and the names of properties, as in `stock.hill_tea` and `{ hill_tea: 2 }`. */
function inScript(text: string, from: string, to: string): Finding[] {
  return [...text.matchAll(SCRIPT_TOKENS)].flatMap(({ 0: token, index: offset }): Finding[] => {
    if (/^["'`]/.test(token) && token.slice(1, -1) === from)
      return [{ offset: offset + 1, length: from.length, content: to, isGuess: true }];
    if (token !== from) return [];
    if (!to.includes('-')) return [{ offset, length: from.length, content: to, isGuess: true }];
    if (text[offset - 1] !== '.') return [{ offset, length: from.length, content: `'${to}'`, isGuess: true }];
    const dot = Number(text[offset - 2] !== '?');
    return [{ offset: offset - dot, length: from.length + dot, content: `['${to}']`, isGuess: true }];
  });
}

/** Whole cells, such as a row's name or a column's. Tables take any letter case. */
function inTable(text: string, from: string, to: string): Finding[] {
  const cell = new RegExp(`(?<=(?:^\\uFEFF?|[,;\\t|]) *"?)${from}(?="? *(?:[,;\\t|]|$))`, 'gim');
  return [...text.matchAll(cell)].map(({ 0: old, index: offset }) => {
    return { offset, length: old.length, content: old === from ? to : to.toUpperCase(), isGuess: true };
  });
}

function withContext({ path, text }: SourceFile, findings: Finding[]): Replacement[] {
  let [line, counted] = [1, 0];
  return findings
    .sort((a, b) => a.offset - b.offset)
    .map((finding) => {
      const { offset, length } = finding;
      line += lineAt(text, offset, counted) - 1;
      counted = offset;
      const before = text.slice(Math.max(lineStart(text, offset), offset - 30), offset).trimStart();
      const after = /^.{0,60}/.exec(text.slice(offset + length))![0];
      return { ...finding, path, line, before, old: text.slice(offset, offset + length), after };
    });
}
