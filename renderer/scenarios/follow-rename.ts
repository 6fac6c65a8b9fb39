// What names a scenario's things outside its data: its script and its translations.
import type { SourceFile } from '../../engine/mod/refactor/mod-data';
import {
  changeStrings,
  isImport,
  type ScriptString,
  stringsIn,
} from '../../engine/mod/refactor/script-strings';
import { resolveImport } from '../../engine/script/resolve-import';
import { POSITIONAL } from '../../engine/script/scenario/arguments';

const ARGUMENTS = new Map<string, string[]>(
  Object.entries({
    ...POSITIONAL,
    say: ['message', 'name'],
    wait: ['name'],
    waitUntil: ['name'],
    do: ['name'],
    get: ['variable'],
    position: ['at'],
    node: ['at'],
    distance: ['at', 'at'],
  }),
);

const FIELDS: Partial<Record<string, string[]>> = {
  regions: ['at', 'in', 'target', 'path'],
  messages: ['message'],
  speakers: ['speaker'],
  objectives: ['objective'],
  triggers: ['trigger'],
  sequences: ['sequence'],
};

const fieldOf = ({ holder }: ScriptString): string | undefined =>
  holder?.argument === undefined ? holder?.name : ARGUMENTS.get(holder.name)?.at(holder.argument);

const isOf = (part: string, found: ScriptString): boolean =>
  FIELDS[part]?.includes(fieldOf(found) ?? '') ?? false;

/** A scenario's script, and all that it imports. `files` are in the order of loading. */
export function scriptsOf(files: readonly SourceFile[], script: unknown): SourceFile[] {
  const byPath = Object.fromEntries(files.map((file) => [file.path, file]));
  const paths = new Set(typeof script === 'string' && Object.hasOwn(byPath, script) ? [script] : []);
  for (const path of paths)
    for (const { value } of stringsIn(byPath[path].text).filter(isImport))
      paths.add(resolveImport(path, value, byPath) ?? path);
  return [...paths].map((path) => byPath[path]);
}

export const renameInScript = (script: string, part: string, from: string, to: string): string =>
  changeStrings(script, (found) => (found.value === from && isOf(part, found) ? to : undefined));

/** The first line with the id, unless the script API takes it for something else there. */
export function lineNaming(script: string, part: string, id: string): number | undefined {
  const isOther = (found: ScriptString): boolean =>
    !isOf(part, found) &&
    (ARGUMENTS.has(found.holder?.name ?? '') || Object.keys(FIELDS).some((other) => isOf(other, found)));
  const found = stringsIn(script).find((one) => one.value === id && !isOther(one));
  return found && script.slice(0, found.offset).split('\n').length;
}

/** The key of a thing whose texts are translated, and its new key, or null if the thing is gone. */
export type KeyChange = [from: string, to: string | null];

/** The rows of what is gone, and those that were left on a new key, become comments. */
export function renameKeys(csv: string, changes: KeyChange[]): string {
  const moves = new Map(changes);
  const taken = new Set(moves.values());
  return csv.replace(/(?<=^[ \t]*"?)[\w.-]+(?=\.\w+"? *[,;\t|])/gm, (key) => {
    const to = moves.get(key.toLowerCase());
    return to ?? (to === null || taken.has(key.toLowerCase()) ? `#${key}` : key);
  });
}
