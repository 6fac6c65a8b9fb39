import type { Input } from '../match-types';
import type { LogEntry } from './save-schema';

// A reload's files are entries of the zip, so that they stay plain files, and its line only lists them.

const folderOf = (index: number, mod: string): string => `reloads/${index + 1}/${mod}`;

export function writeLog(inputs: readonly Input[]): { text: string; files: Record<string, Uint8Array> } {
  const files: Record<string, Uint8Array> = {};
  const entries = inputs.map((input, index): LogEntry => {
    if (input.kind !== 'reload') return input;
    const changes = input.changes.map(({ id, files: changed }) => {
      const paths = Object.keys(changed);
      for (const [path, bytes] of Object.entries(changed))
        if (bytes) files[`${folderOf(index, id)}/${path}`] = bytes;
      return {
        id,
        written: paths.filter((path) => changed[path]),
        removed: paths.filter((path) => !changed[path]),
      };
    });
    return { ...input, changes };
  });
  return { text: entries.map((entry) => `${JSON.stringify(entry)}\n`).join(''), files };
}

/** `read` gives an entry of the save `file`. */
export function inputOf(
  entry: LogEntry,
  index: number,
  file: string,
  read: (path: string) => Uint8Array,
): Input {
  if (entry.kind !== 'reload') return entry;
  const changes = entry.changes.map(({ id, written, removed }) => ({
    id,
    root: `${file}/mods/${id}`,
    files: Object.fromEntries<Uint8Array | null>([
      ...written.map((path) => [path, read(`${folderOf(index, id)}/${path}`)] as const),
      ...removed.map((path) => [path, null] as const),
    ]),
  }));
  return { ...entry, changes };
}
