import { existsSync } from 'node:fs';
import { rm, rmdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { z } from 'zod';
import { InputError } from '../../map/input-error';
import { MAX_BYTES } from '../../mod/package/limits';
import { realPath } from '../file-access';
import { ignoreBadInput, onFile } from '../file-errors';
import { versionOf } from '../mods/versions';
import { readBytes } from '../read-folder';
import { writeFileSafely } from '../write-file';
import type { EarlierVersion } from './api';
import { DAY_MILLISECONDS, framed, headLine, idsIn, readHead, recordsIn } from './record-file';

const FORMAT = 1;
const ENDING = '.wsversion';
/** When it was replaced, and its hash. */
const ID = /^\d{13}-[0-9a-f]{24}$/;

const BOUNDS = { count: 50, neverThinned: 20, days: 90, bytes: 512 * 2 ** 20 };
/** All files' versions are measured again once this share of the bound has been added. */
const SWEEP_SHARE = 1 / 32;

const headSchema = z.object({
  format: z.literal(FORMAT),
  /** For whoever looks into the folder. */
  file: z.string(),
  savedAt: z.number(),
  size: z.int().min(0),
});

type Head = z.output<typeof headSchema>;

/** What saves have replaced: a folder under `versions` for each file, and in it a file for each version. */
export class EarlierVersions {
  readonly #folder: string;
  #addedBytes = Infinity;

  constructor(
    home: string,
    private readonly bounds = BOUNDS,
  ) {
    this.#folder = join(home, 'versions');
  }

  /** Call it before replacing the file. A version that cannot be kept must not stand in the way of a save. */
  async keep(file: string): Promise<void> {
    if (existsSync(file)) await this.#keep(file).catch((error: unknown) => console.error(String(error)));
  }

  /** For a file that the user has not seen as it is now, which must not go unless it is kept. */
  async keepOrRefuse(file: string): Promise<void> {
    if (!existsSync(file)) return;
    await onFile(this.#folder, () => this.#keep(file)).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      const reason = `was not replaced, since no copy could be kept (${error.message}); save under another name`;
      throw new InputError(file, reason);
    });
  }

  /** Newest first, without those that cannot be read. */
  async list(file: string): Promise<EarlierVersion[]> {
    const folder = this.#folderOf(file);
    const versions: EarlierVersion[] = [];
    for (const id of (await versionsIn(folder)).reverse()) {
      const head = await readVersionHead(join(folder, id + ENDING)).catch(ignoreBadInput);
      if (head) versions.push({ id, savedAt: head.savedAt, size: head.size });
    }
    return versions;
  }

  async read(file: string, id: string): Promise<Uint8Array> {
    if (!ID.test(id)) throw new InputError(id, 'is not an earlier version');
    return readVersionFile(join(this.#folderOf(file), id + ENDING));
  }

  #folderOf(file: string): string {
    return join(this.#folder, versionOf(Buffer.from(realPath(file))));
  }

  async #keep(file: string): Promise<void> {
    const folder = this.#folderOf(file);
    const [bytes, { mtimeMs }, ids] = await Promise.all([readBytes(file), stat(file), versionsIn(folder)]);
    if (ids.at(-1)?.endsWith(versionOf(bytes))) return;
    // Names keep their order even if the clock is set back.
    const id = `${Math.max(Date.now(), parseInt(ids.at(-1) ?? '0') + 1)}-${versionOf(bytes)}`;
    const head: Head = { format: FORMAT, file, savedAt: Math.round(mtimeMs), size: bytes.length };
    const stored = Buffer.concat([headLine(head), framed(await promisify(gzip)(bytes, { level: 1 }))]);
    await writeFileSafely(join(folder, id + ENDING), stored);
    await this.#thin(folder, [...ids, id]);
    this.#addedBytes += stored.length;
    if (this.#addedBytes > this.bounds.bytes * SWEEP_SHARE) await this.#sweep();
  }

  /** Drops those closest in time to the one before, so that an hour of quick saves does not push last week out. */
  async #thin(folder: string, ids: string[]): Promise<void> {
    while (ids.length > this.bounds.count) {
      const gaps = ids.slice(1, -this.bounds.neverThinned).map((id, at) => parseInt(id) - parseInt(ids[at]));
      const [closest] = ids.splice(gaps.indexOf(Math.min(...gaps)) + 1, 1);
      await removeVersion(join(folder, closest + ENDING));
    }
  }

  async #sweep(): Promise<void> {
    this.#addedBytes = 0;
    const folders = (await idsIn(this.#folder, '')).map((name) => join(this.#folder, name));
    const all: { file: string; keptAt: number }[] = [];
    for (const folder of folders)
      for (const id of (await versionsIn(folder).catch(ignoreBadInput)) ?? [])
        all.push({ file: join(folder, id + ENDING), keptAt: parseInt(id) });
    const oldest = Date.now() - this.bounds.days * DAY_MILLISECONDS;
    let room = this.bounds.bytes * (1 - SWEEP_SHARE);
    for (const { file, keptAt } of all.sort((one, other) => other.keptAt - one.keptAt)) {
      room -= (await onFile(file, () => stat(file))).size;
      if (room < 0 || keptAt < oldest) await removeVersion(file);
    }
    // Only the empty ones give way.
    await Promise.allSettled(folders.map((folder) => rmdir(folder)));
  }
}

/** Oldest first. */
const versionsIn = async (folder: string): Promise<string[]> =>
  (await idsIn(folder, ENDING)).filter((id) => ID.test(id)).sort();

async function readVersionHead(file: string): Promise<Head> {
  const head = await readHead(file);
  head.refuseNewerFormat('earlier version', FORMAT);
  return head.check(headSchema);
}

export async function readVersionFile(file: string): Promise<Uint8Array> {
  await readVersionHead(file);
  const packed = recordsIn(await readBytes(file)).at(0);
  const bytes = packed && (await promisify(gunzip)(packed, { maxOutputLength: MAX_BYTES }).catch(() => null));
  if (!bytes) throw new InputError(file, 'damaged: it does not hold the whole file');
  return new Uint8Array(bytes);
}

/** Leaves alone what a newer Waystead has written. */
async function removeVersion(file: string): Promise<void> {
  const head = await readHead(file).catch(ignoreBadInput);
  if (!(Number(head?.value.format) > FORMAT)) await rm(file, { force: true });
}
