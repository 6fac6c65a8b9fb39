import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { InputError } from '../../map/input-error';
import { onFile } from '../file-errors';
import { readBytes } from '../read-folder';
import type { Version } from './api';

/** The coarsest step of a file system's clock. A file that is younger could change and keep its times. */
const CLOCK_STEP_MILLISECONDS = 2000;

const versions = new WeakMap<Uint8Array, Version>();

export function versionOf(bytes: Uint8Array): Version {
  const version = versions.get(bytes) ?? createHash('sha256').update(bytes).digest('hex').slice(0, 24);
  versions.set(bytes, version);
  return version;
}

export async function versionOnDisk(file: string): Promise<Version | null> {
  return existsSync(file) ? versionOf(await readBytes(file)) : null;
}

/** Throws unless writing the file loses nothing that the user has not seen. */
export async function refuseChanged(file: string, read: Version | null, advice: string): Promise<void> {
  const found = await versionOnDisk(file);
  if (found !== null && found !== read)
    throw new InputError(file, `was changed by another program, so it was left as it is; ${advice}`);
}

/** Like `readBytes`, but reads a file again only if it has changed. */
export function cachedReader(): (file: string) => Promise<Uint8Array> {
  const cache = new Map<string, { key: string; bytes: Uint8Array }>();
  return async (file) => {
    const { ino, size, mtimeMs, ctimeMs } = await onFile(file, () => stat(file));
    const key = [ino, size, mtimeMs, ctimeMs].join();
    const known = cache.get(file);
    if (known?.key === key) return known.bytes;
    const isSettled = Date.now() - ctimeMs > CLOCK_STEP_MILLISECONDS;
    const bytes = await readBytes(file);
    if (isSettled) cache.set(file, { key, bytes });
    return bytes;
  };
}
