import { randomUUID } from 'node:crypto';
import { existsSync, type Stats } from 'node:fs';
import { mkdir, mkdtemp, open, readdir, realpath, rename, rm, rmdir, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../map/input-error';
import { refuseShipped } from './file-access';
import { onFile } from './file-errors';

const WRITE_BITS = 0o222;
/** Hidden, so that one which a crash leaves behind is no file of a mod. */
const DRAFT = /^\.waystead-[0-9a-f-]{36}\.tmp$/;
const STALE_DRAFT_MILLISECONDS = 10 * 60_000;

const sweptFolders = new Set<string>();

// A limit on file size must be an error. Node ignores its signal, but a library's exit hook would end the process.
process.on('SIGXFSZ', () => {});

export const isDraft = (name: string): boolean => DRAFT.test(name);

type FileData = [path: string, data: string | Uint8Array];

/** All writing goes through here. After a crash or a full disk, the file is whole: the old one or the new one. */
export const writeFileSafely = (...file: FileData): Promise<void> => writeFilesSafely([file]);

/** Replaces none until all have reached the disk. */
export async function writeFilesSafely(files: FileData[]): Promise<void> {
  for (const [path] of files) refuseShipped(path);
  const drafts: { path: string; target: string; draft: string }[] = [];
  try {
    for (const [path, data] of files)
      await onFile(path, async () => {
        const old = await checkReplaceable(path);
        // A link stays a link.
        const target = old ? await realpath(path) : path;
        await mkdir(dirname(target), { recursive: true });
        await sweepDrafts(dirname(target));
        const draft = join(dirname(target), `.waystead-${randomUUID()}.tmp`);
        drafts.push({ path, target, draft });
        await writeDraft(draft, data, old);
      });
    for (const { path, target, draft } of drafts) await onFile(path, () => rename(draft, target));
  } catch (error) {
    await Promise.allSettled(drafts.map(({ draft }) => rm(draft)));
    throw error;
  }
  // The renames must outlast a power cut too. Windows cannot sync a folder.
  await Promise.allSettled([...new Set(drafts.map(({ target }) => dirname(target)))].map(syncFolder));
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

async function checkReplaceable(path: string): Promise<Stats | undefined> {
  const old = await stat(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
    return undefined;
  });
  if (old?.isDirectory()) throw new InputError(path, 'it is a folder');
  // A rename would replace it without asking.
  if (old && (old.mode & WRITE_BITS) === 0) throw new InputError(path, 'it is read-only');
  return old;
}

// Not write-file-atomic: that takes the short write of a full disk for a whole one, and renames half a file.
async function writeDraft(draft: string, data: string | Uint8Array, old: Stats | undefined): Promise<void> {
  const file = await open(draft, 'wx', old?.mode);
  try {
    await file.writeFile(data);
    // Not every user or disk can set these.
    if (old) await Promise.allSettled([file.chmod(old.mode), file.chown(old.uid, old.gid)]);
    await file.sync();
  } finally {
    await file.close();
  }
}

async function syncFolder(path: string): Promise<void> {
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}

async function sweepDrafts(folder: string): Promise<void> {
  if (sweptFolders.has(folder)) return;
  sweptFolders.add(folder);
  const sweep = async (draft: string): Promise<void> => {
    if (Date.now() - (await stat(draft)).mtimeMs > STALE_DRAFT_MILLISECONDS) await rm(draft);
  };
  const names = await readdir(folder).catch(() => []);
  await Promise.allSettled(names.filter(isDraft).map((name) => sweep(join(folder, name))));
}
