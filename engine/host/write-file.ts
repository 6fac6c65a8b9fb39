import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rmdir, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { InputError } from '../map/input-error';
import { refuseShipped } from './file-access';
import { onFile } from './file-errors';

const WRITE_BITS = 0o222;

/** All writing goes through here. After a crash, the file is whole: the old one or the new one. */
export async function writeFileSafely(path: string, data: string | Uint8Array): Promise<void> {
  refuseShipped(path);
  await onFile(path, async () => {
    await checkReplaceable(path);
    await mkdir(dirname(path), { recursive: true });
    await writeFileAtomic(path, typeof data === 'string' ? data : Buffer.from(data));
  });
}

/** Refuses a place that `writeFileSafely` would refuse, before long work is done for it. It leaves nothing behind. */
export async function checkWritable(path: string): Promise<void> {
  refuseShipped(path);
  await onFile(path, async () => {
    await checkReplaceable(path);
    let folder = dirname(resolve(path));
    while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
    await rmdir(await mkdtemp(join(folder, '.waystead-')));
  });
}

async function checkReplaceable(path: string): Promise<void> {
  const old = await stat(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
  });
  if (old?.isDirectory()) throw new InputError(path, 'it is a folder');
  // A rename would replace it without asking.
  if (old && (old.mode & WRITE_BITS) === 0) throw new InputError(path, 'it is read-only');
}
