import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { HostEvents } from '../api';
import { createApi, createHost } from '../service';
import { findWorkspace } from '../workspace';

export async function temporaryFolder(files: Record<string, string> = {}): Promise<string> {
  const root = await realpath(await mkdtemp(join(tmpdir(), 'waystead-')));
  onTestFinished(() => rm(root, { recursive: true, force: true }));
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), text);
  }
  return root;
}

/** A host on `root/opened`, whose Waystead folder is `root/home`. */
export async function openHost(root: string, opened = 'opened', events: Partial<HostEvents> = {}) {
  await mkdir(join(root, opened), { recursive: true });
  const host = await createHost(await findWorkspace(join(root, 'home'), join(root, opened)));
  const { first, loadLater } = createApi(host, {
    isWriteCancelled: () => false,
    labProgress() {},
    modChanged() {},
    packageProgress() {},
    playtestFrame() {},
    playtestReport() {},
    playtestRestarted() {},
    playtestFailed() {},
    ...events,
  });
  return { host, api: { ...first, ...(await loadLater()) } };
}
