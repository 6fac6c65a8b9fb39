import { zipSync } from 'fflate';
import { InputError } from '../../map/input-error';
import { ByteReader } from '../byte-reader';
import { checkBytes, MAX_CARRIED_BYTES, totalBytes } from '../limits';
import type { FolderEntries, Reading } from '../map-format';
import { TextEntry } from './text-entry';

/** Entries that the map's own data replaces in full. */
const NOT_CARRIED = /^(player_position|minimap\.png|binary\/(heights|terrain|resource|mapobjects|bob))$/;

/** Paths that an export could not safely write. fflate takes `__proto__` for what it is in JavaScript. */
const UNSAFE_PATH = /(^|\/)(\.\.|__proto__)(\/|$)|^\/|^$|[:\\]/;

/** Most maps carry less, and the packer's first use costs as much as reading a large map. */
const WORTH_PACKING_BYTES = 16 * 1024;

/** The same files always give the same bytes. Archives in map files can be edited, so paths are checked again. */
export function packEntries(entries: FolderEntries, level: 0 | 1 | 6): Uint8Array {
  const safe = Object.entries(entries).filter(([path]) => !UNSAFE_PATH.test(path));
  return zipSync(Object.fromEntries(safe), { level, mtime: new Date(2000, 0, 1) });
}

/** A `.wmf`'s entries, by their path from the folder that holds `elemental`, in any letter case. */
export class MapFolder {
  readonly #entries = new Map<string, { path: string; bytes: Uint8Array }>();
  readonly #file: string;

  constructor(
    entries: FolderEntries,
    private readonly reading: Reading,
  ) {
    this.#file = reading.file.replace(/[\\/]$/, '');
    const paths = Object.keys(entries).sort();
    const elemental = paths
      .filter((path) => /(^|\/)elemental$/i.test(path))
      .sort((a, b) => a.length - b.length)
      .at(0);
    if (elemental === undefined)
      throw new InputError(reading.file, 'not a Widelands map: it holds no "elemental" file');
    const root = elemental.slice(0, -'elemental'.length);
    for (const fullPath of paths.filter((path) => path.startsWith(root))) {
      const path = fullPath.slice(root.length);
      this.#entries.set(path.toLowerCase(), { path, bytes: entries[fullPath] });
    }
  }

  has(name: string): boolean {
    return this.#entries.has(name);
  }

  text(name: string): TextEntry {
    return new TextEntry(`${this.#file}/${name}`, this.#bytes(name));
  }

  binary(name: string): ByteReader {
    return new ByteReader(`${this.#file}/${name}`, this.#bytes(name));
  }

  /** Zips what only an export can use. */
  packCarried(): Uint8Array {
    const carried: FolderEntries = {};
    for (const [name, { path, bytes }] of this.#entries) {
      if (UNSAFE_PATH.test(path))
        this.reading.warn(`The file "${path}" has an unsafe path and was left out.`);
      else if (!NOT_CARRIED.test(name)) carried[path] = bytes;
    }
    const total = totalBytes(Object.values(carried));
    checkBytes(this.reading.file, 'its scripts, pictures and other files have', total, MAX_CARRIED_BYTES);
    return packEntries(carried, total < WORTH_PACKING_BYTES ? 0 : 1);
  }

  #bytes(name: string): Uint8Array {
    const entry = this.#entries.get(name);
    if (!entry) throw new InputError(this.reading.file, `the map is incomplete: "${name}" is missing`);
    return entry.bytes;
  }
}
