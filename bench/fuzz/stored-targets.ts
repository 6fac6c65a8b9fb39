import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { newestOf, parseCatalogue } from '../../engine/host/packages/catalogue';
import { listInstalled } from '../../engine/host/packages/installed';
import { writeCatalogue } from '../../engine/host/packages/write-catalogue';
import { readFolder } from '../../engine/host/read-folder';
import { Profiles } from '../../engine/host/scenarios/profile';
import { SettingsStore } from '../../engine/host/settings-store';
import { smallPackage } from './mod-targets';
import { bytesOf, type Files } from './mutate';
import { ofFiles, ROOT, type Target } from './target';

/** For a reader that takes a folder. A file that the mutator renamed is missing from it, and never written. */
export function onDisk(scratch: string, read: (folder: string) => unknown): Target['read'] {
  const folder = join(scratch, ROOT);
  return (files: Files) => {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    for (const path of Object.keys(files).filter((any) =>
      /^([a-z]+\/)*[a-z][a-z0-9-]{0,40}\.[a-z]+$/.test(any),
    )) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), files[path]);
    }
    return read(folder);
  };
}

/** What Waystead keeps in the user's folder, and fetches from a catalogue. */
export function storedTargets(scratch: string): Record<string, () => Promise<Target>> {
  const writtenBy = async (name: string, write: (folder: string) => Promise<unknown>): Promise<Files> => {
    const folder = join(scratch, name);
    mkdirSync(folder, { recursive: true });
    await write(folder);
    return readFolder(folder);
  };
  const catalogue = async (): Promise<Uint8Array> => {
    const files = await writtenBy('catalogue', (folder) => {
      writeFileSync(join(folder, 'top.wsmod'), smallPackage());
      return writeCatalogue(folder);
    });
    return files['index.json'];
  };
  const recentMap = { path: 'a.wmf', name: 'A', width: 16, height: 16, players: 2, openedAt: 1 };
  const settings = {
    preferences: { quality: 'low' },
    recentMaps: [recentMap],
    recentMods: [{ root: 'a', name: 'A' }],
  };
  const win = { difficulty: 'hard', time: 9, carried: { score: 2, names: ['a'] } as never } as const;
  return {
    catalogue: async () =>
      ofFiles({ 'index.json': await catalogue() }, (file, bytes) =>
        newestOf(parseCatalogue(file, bytes).mods),
      ),
    async library() {
      const [{ id, name, version, dependencies, sha256 }] = parseCatalogue(
        'index.json',
        await catalogue(),
      ).mods;
      const library = { format: 1, mods: [{ id, name, version, dependencies, sha256, enabled: true }] };
      return {
        seeds: [{ 'installed/library.json': bytesOf(JSON.stringify(library)) }],
        read: onDisk(scratch, listInstalled),
      };
    },
    profile: async () => ({
      seeds: [
        await writtenBy('profile', (home) =>
          new Profiles(home).change('saga', () => ({ wins: { story: win } })),
        ),
      ],
      read: onDisk(scratch, (home) => new Profiles(home).read('saga')),
    }),
    settings: async () => ({
      seeds: [await writtenBy('settings', (home) => new SettingsStore(home).change(() => settings))],
      read: onDisk(scratch, (home) => new SettingsStore(home).read()),
    }),
  };
}
