import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { refuseShipped } from './file-access';
import { onFile } from './file-errors';

/** All writing goes through here. After a crash, the file is whole: the old one or the new one. */
export async function writeFileSafely(path: string, data: string | Uint8Array): Promise<void> {
  refuseShipped(path);
  await onFile(path, async () => {
    await mkdir(dirname(path), { recursive: true });
    await writeFileAtomic(path, typeof data === 'string' ? data : Buffer.from(data));
  });
}
