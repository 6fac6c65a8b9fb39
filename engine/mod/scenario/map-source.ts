import type { ModFiles } from '../content';

/** A file, or a folder's files, from the last of the mods that has the path. */
export function mapSourceIn(
  mods: ModFiles[],
  path: string,
): { file: string; source: Uint8Array | Record<string, Uint8Array> } | undefined {
  for (const { root, files } of mods.toReversed()) {
    const file = `${root}/${path}`;
    if (Object.hasOwn(files, path)) return { file, source: files[path] };
    const inside = Object.keys(files).filter((other) => other.startsWith(`${path}/`));
    if (inside.length > 0)
      return {
        file,
        source: Object.fromEntries(inside.map((other) => [other.slice(path.length + 1), files[other]])),
      };
  }
  return undefined;
}
