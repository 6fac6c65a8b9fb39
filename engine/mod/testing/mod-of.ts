import type { ModFiles } from '../content';
import { readManifest } from '../mod-order';
import type { SourceFile } from '../refactor/mod-data';

/** A mod in memory, at version 1.0.0 unless it brings its own mod.json. Objects are written as JSON. */
export function modOf(
  id: string,
  files: Record<string, string | object> = {},
  dependencies: Record<string, string> = {},
): ModFiles {
  const all = { 'mod.json': { format: 1, id, name: id, version: '1.0.0', dependencies }, ...files };
  const encoded = Object.entries(all).map(([path, text]) => [
    path,
    new TextEncoder().encode(typeof text === 'string' ? text : JSON.stringify(text, null, 2)),
  ]);
  return { root: id, files: Object.fromEntries(encoded) as ModFiles['files'] };
}

/** A mod's files as the editors hold them. */
export function sourceFilesOf(mod: ModFiles, readOnly: boolean): SourceFile[] {
  const modId = readManifest(mod).id;
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  return Object.entries(mod.files).map(([path, bytes]) => ({
    modId,
    path,
    readOnly,
    text: decoder.decode(bytes),
  }));
}
