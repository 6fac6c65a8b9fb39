import { readShippedMods } from '../../host/shipped-mods';
import type { ModFiles } from '../content';
import { ModData } from '../refactor/mod-data';
import { modOf, sourceFilesOf } from './mod-of';

const shipped = await readShippedMods();

const shippedFiles = shipped
  .flatMap((mod) => sourceFilesOf(mod, true))
  .filter(({ path }) => path === 'mod.json' || path.startsWith('data/'));

/** The shipped mods, under an open one that has these files and depends on `base` alone. */
export const openModWith = (files: Record<string, string | object> = {}): ModData =>
  new ModData([...shippedFiles, ...sourceFilesOf(modOf('mine', files, { base: '*' }), false)]);

export const ownTexts = (data: ModData): Record<string, string> =>
  Object.fromEntries(data.files.filter(({ readOnly }) => !readOnly).map(({ path, text }) => [path, text]));

export const sourcesOf = (data: ModData): ModFiles[] => [...shipped, modOf('mine', ownTexts(data))];
