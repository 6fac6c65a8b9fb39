import { mkdir, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { InputError } from '../map/input-error';
import { refuseShipped } from './file-access';
import { onFile } from './file-errors';

const WRITE_BITS = 0o222;

/** All writing goes through here. After a crash, the file is whole: the old one or the new one. */
export async function writeFileSafely(path: string, data: string | Uint8Array): Promise<void> {
  refuseShipped(path);
  await onFile(path, async () => {
    const old = await stat(path).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
    });
    // A rename would replace it without asking.
    if (old && (old.mode & WRITE_BITS) === 0) throw new InputError(path, 'it is read-only');
    await mkdir(dirname(path), { recursive: true });
    await writeFileAtomic(path, typeof data === 'string' ? data : Buffer.from(data));
  });
}
