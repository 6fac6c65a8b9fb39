import { readdirSync, statSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../map/input-error';
import { MAX_BYTES, MAX_DEPTH, MAX_FILES, MAX_MEGABYTES } from '../mod/package/limits';
import { onFile } from './file-errors';

export const isIgnored = (name: string): boolean => name.startsWith('.') || name === 'node_modules';

/** A folder's files by path, with forward slashes. Links are refused, since they could lead anywhere. */
export async function readFolder(
  root: string,
  read: (file: string) => Uint8Array | Promise<Uint8Array> = readBytes,
): Promise<Record<string, Uint8Array>> {
  const paths: string[] = [];
  let entryCount = 0;
  let byteCount = 0;
  const visit = async (parts: string[]): Promise<void> => {
    if (parts.length > MAX_DEPTH) throw new InputError(root, `folders nest more than ${MAX_DEPTH} deep`);
    const folder = join(root, ...parts);
    // Hundreds of small calls take ten times as long through the thread pool.
    for (const entry of await onFile(folder, () => readdirSync(folder, { withFileTypes: true }))) {
      if (isIgnored(entry.name)) continue;
      if (++entryCount > MAX_FILES) throw new InputError(root, `holds more than ${MAX_FILES} files`);
      const file = join(folder, entry.name);
      if (entry.isDirectory()) {
        await visit([...parts, entry.name]);
        continue;
      }
      if (!entry.isFile()) throw new InputError(file, 'is a link or a device; put a copy of the file here');
      byteCount += (await onFile(file, () => statSync(file))).size;
      if (byteCount > MAX_BYTES) throw new InputError(root, `is larger than ${MAX_MEGABYTES} MB`);
      paths.push([...parts, entry.name].join('/'));
    }
  };
  await visit([]);

  const files: [string, Uint8Array][] = [];
  for (const path of paths.sort()) files.push([path, await read(join(root, path))]);
  return Object.fromEntries(files);
}

export function readBytes(file: string): Promise<Uint8Array> {
  return onFile(file, async () => {
    const stats = await stat(file);
    if (!stats.isFile()) throw new InputError(file, 'is not a file');
    if (stats.size > MAX_BYTES) throw new InputError(file, `is larger than ${MAX_MEGABYTES} MB`);
    // A Buffer's slice() shares memory and a Uint8Array's does not, so Buffers stay out of the engine.
    return new Uint8Array(await readFile(file));
  });
}
