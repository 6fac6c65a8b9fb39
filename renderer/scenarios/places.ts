import { findNodeAtLocation, getLocation } from 'jsonc-parser';
import type { JsonPath } from '../../engine/mod/json-file';
import type { EntryKey } from '../../engine/mod/refactor/mod-data';
import { treeOf } from '../../engine/mod/refactor/outline';
import { lineAt } from '../../engine/mod/refactor/set-json';
import { capitalized } from '../../engine/util/words';
import type { Finding } from '../mod/check-messages';
import { mod, type ModFile } from '../mod/open-mod.svelte';
import { editor } from './editor.svelte';

/** `path` is inside the entry. */
export type Problem = Finding & { path: string[] };

const fileOf = (key: EntryKey): ModFile | undefined => {
  const source = editor.data.layers(key).at(-1)?.file;
  return mod.files.find((file) => file === source);
};

/** Opens the JSON at a path inside an entry, or at the nearest holder that is written. */
export async function revealJson(key: EntryKey, path: JsonPath): Promise<void> {
  const file = fileOf(key);
  const tree = file && treeOf(file.text);
  if (!tree) return;
  const full = [key.section, key.id, ...path];
  const node = full.map((_, at) => findNodeAtLocation(tree, full.slice(0, at + 1))).findLast(Boolean);
  await mod.reveal({ file: file.file, line: lineAt(file.text, node?.offset ?? 0) });
}

/** What lint finds in an entry and in its script. */
export function problemsOf(key: EntryKey): Problem[] {
  const file = fileOf(key);
  const { script } = editor.data.fields(key);
  const scriptFile = typeof script === 'string' ? mod.fileAt(script)?.file : undefined;
  return mod.findings.flatMap((finding): Problem[] => {
    if (finding.file === scriptFile) return [{ ...finding, path: ['script'] }];
    if (finding.file !== file?.file) return [];
    const [, id, inside, message] = /^([\w-]+)\.([\w.-]+): (.*)/s.exec(finding.message) ?? [];
    if (id === key.id) return [{ ...finding, message: capitalized(message), path: inside.split('.') }];
    const lines = file.text.split('\n').slice(0, finding.line);
    const offset = lines.join('\n').length - (lines.at(-1) ?? '').trimStart().length + 1;
    const [section, owner, ...path] = getLocation(file.text, offset).path.map(String);
    return section === key.section && owner === key.id ? [{ ...finding, path }] : [];
  });
}

export const isAt = ({ path }: Problem, place: JsonPath): boolean =>
  place.every((step, at) => String(step) === path[at]);
