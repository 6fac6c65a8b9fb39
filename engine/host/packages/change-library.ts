import { mkdir, readdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { lock } from 'proper-lockfile';
import { InputError } from '../../map/input-error';
import { MAX_MODS } from '../../mod/package/limits';
import { dependentsOf } from '../../mod/package/resolve';
import { onFile } from '../file-errors';
import { isDraft, writeFileSafely } from '../write-file';
import {
  type Installed,
  installedFile,
  installedFolder,
  LIBRARY_FORMAT,
  libraryFile,
  listInstalled,
} from './installed';
import type { Package } from './wsmod';

/** The lock of a process that was killed is taken over once it is stale. */
const LOCKING = { stale: 5000, retries: { retries: 100, minTimeout: 50, maxTimeout: 200 } };
/** The names that are ours to delete. */
const OWN_FILE = /-[0-9a-f]{8}\.wsmod$/;

export interface LibraryChange {
  mods: Installed[];
  /** Those that `mods` names for the first time. */
  packages?: Package[];
}

/**
 * Makes the change that `plan` derives from the list. Packages are written under new names, and only then is the list
 * replaced, in one rename. So a process that dies at any moment leaves the old library or the new one.
 */
export async function changeLibrary<Change extends LibraryChange>(
  home: string,
  plan: (installed: Installed[]) => Change | Promise<Change>,
): Promise<Change> {
  const folder = installedFolder(home);
  for (;;) {
    const before = await listInstalled(home);
    const change = await plan(before);
    if (change.mods.length > MAX_MODS)
      throw new InputError(folder, `at most ${MAX_MODS} mods can be installed`);
    const hold = await holdFolder(folder);
    try {
      // Planning downloads, so it holds no lock, and another process may have been faster.
      if (!isDeepStrictEqual(before, await listInstalled(home))) continue;
      for (const { manifest, sha256, bytes } of change.packages ?? [])
        await writeFileSafely(installedFile(home, { ...manifest, sha256 }), bytes);
      if (hold.isLost) continue;
      const mods = change.mods.sort((a, b) => (a.id < b.id ? -1 : 1));
      await writeFileSafely(
        libraryFile(home),
        `${JSON.stringify({ format: LIBRARY_FORMAT, mods }, null, 2)}\n`,
      );
      return change;
    } finally {
      if (!hold.isLost) await sweep(home).finally(() => hold.isLost || hold.release());
    }
  }
}

/** A process that sleeps for long loses its hold to the next. */
async function holdFolder(folder: string): Promise<{ isLost: boolean; release: () => Promise<void> }> {
  const hold = { isLost: false };
  const options = {
    ...LOCKING,
    lockfilePath: join(folder, '.lock'),
    onCompromised: (): boolean => (hold.isLost = true),
  };
  const release = await onFile(folder, async () => {
    await mkdir(folder, { recursive: true });
    return lock(folder, options);
  }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ELOCKED'
      ? new InputError(folder, 'another Waystead is changing it; try again')
      : error;
  });
  return Object.assign(hold, { release });
}

async function sweep(home: string): Promise<void> {
  const folder = installedFolder(home);
  const listed = (await listInstalled(home)).map((mod) => basename(installedFile(home, mod)));
  const unlisted = (await readdir(folder)).filter(
    (name) => isDraft(name) || (OWN_FILE.test(name) && !listed.includes(name)),
  );
  // What cannot be deleted now does no harm, and is tried again at the next change.
  await Promise.allSettled(unlisted.map((name) => rm(join(folder, name))));
}

function checkInstalled(id: string, installed: Installed[]): void {
  if (!installed.some((mod) => mod.id === id)) throw new InputError(id, 'no mod with this id is installed');
}

export function setEnabled(home: string, id: string, enabled: boolean): Promise<LibraryChange> {
  return changeLibrary(home, (installed) => {
    checkInstalled(id, installed);
    return { mods: installed.map((mod) => (mod.id === id ? { ...mod, enabled } : mod)) };
  });
}

export function removeMod(
  home: string,
  id: string,
  withDependents: boolean,
): Promise<LibraryChange & { removed: Installed[] }> {
  return changeLibrary(home, (installed) => {
    checkInstalled(id, installed);
    const dependents = dependentsOf(id, installed);
    if (dependents.length > 0 && !withDependents) {
      const names = dependents.map((other) => `"${other}"`).join(', ');
      throw new InputError(
        id,
        `it is needed by ${names}; remove what needs it first, or add --with-dependents`,
      );
    }
    const goes = (mod: Installed): boolean => mod.id === id || dependents.includes(mod.id);
    return { mods: installed.filter((mod) => !goes(mod)), removed: installed.filter(goes) };
  });
}
