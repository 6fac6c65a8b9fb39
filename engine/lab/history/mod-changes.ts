import type { ModFiles } from '../../mod/content';
import { isContentFile } from '../../mod/file-kinds';
import { readManifest } from '../../mod/mod-order';
import { sameBytes } from '../../util/collections';
import type { Input, ModChange } from '../match-types';

const byId = (mods: ModFiles[]): Map<string, ModFiles> =>
  new Map(mods.map((mod) => [readManifest(mod).id, mod]));

/** What turns one set of mods into another. Files that no game reads, such as maps and notes, do not count. */
export function changesBetween(before: ModFiles[], after: ModFiles[]): ModChange[] {
  const [old, fresh] = [byId(before), byId(after)];
  return [...new Map([...old, ...fresh])].flatMap(([id, { root }]) => {
    const [was, is] = [old, fresh].map((mods) => new Map(Object.entries(mods.get(id)?.files ?? {})));
    const paths = [...new Set([...was.keys(), ...is.keys()])]
      .filter((path) => isContentFile(path) && !sameBytes(was.get(path), is.get(path)))
      .sort();
    const files = Object.fromEntries(paths.map((path) => [path, is.get(path) ?? null]));
    return paths.length > 0 ? [{ id, root, files }] : [];
  });
}

function withChanges(mods: ModFiles[], changes: ModChange[]): ModFiles[] {
  const changed = byId(mods);
  for (const { id, root, files } of changes) {
    const kept = Object.entries({ ...changed.get(id)?.files, ...files }).flatMap(([path, bytes]) =>
      bytes ? [[path, bytes] as const] : [],
    );
    if (files['mod.json'] === null) changed.delete(id);
    else changed.set(id, { root, files: Object.fromEntries(kept) });
  }
  return [...changed.values()];
}

/** The mods that a game began with, as they are after the reloads of its log. */
export function modsAfter(mods: ModFiles[], inputs: readonly Input[]): ModFiles[] {
  return withChanges(
    mods,
    inputs.flatMap((input) => (input.kind === 'reload' ? input.changes : [])),
  );
}

/** Such as "ai/expand.csv and 2 more". */
export function describeChanges(changes: ModChange[]): string {
  const paths = changes.flatMap(({ files }) => Object.keys(files));
  // A mod that is made to take an edit brings its manifest along.
  const [first = 'mod.json', ...others] = paths.filter((path) => path !== 'mod.json');
  return others.length > 0 ? `${first} and ${others.length} more` : first;
}
