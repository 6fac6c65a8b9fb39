import { readShippedMods } from '../../host/shipped-mods';
import type { ModFiles } from '../content';
import { readManifest } from '../mod-order';
import { ModData } from '../refactor/mod-data';
import { modOf } from './mod-of';

const shipped = await readShippedMods();

function filesOf(mod: ModFiles, readOnly: boolean) {
  const modId = readManifest(mod).id;
  return Object.entries(mod.files)
    .filter(([path]) => !readOnly || path === 'mod.json' || path.startsWith('data/'))
    .map(([path, bytes]) => ({
      modId,
      path,
      readOnly,
      text: new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes),
    }));
}

const shippedFiles = shipped.flatMap((mod) => filesOf(mod, true));

/** The shipped mods, under an open one that has these files and depends on `base` alone. */
export const openModWith = (files: Record<string, string | object> = {}): ModData =>
  new ModData([...shippedFiles, ...filesOf(modOf('mine', files, { base: '*' }), false)]);

export const ownTexts = (data: ModData): Record<string, string> =>
  Object.fromEntries(data.files.filter(({ readOnly }) => !readOnly).map(({ path, text }) => [path, text]));

export const sourcesOf = (data: ModData): ModFiles[] => [...shipped, modOf('mine', ownTexts(data))];
