import { InputError } from '../map/input-error';
import { checkModelNames } from './check-model-names';
import { checkSounds } from './check-sounds';
import type { Content, ModFiles } from './content';
import { isDataFile, mergeDefinitions } from './definitions';
import { clashBetween, type Mod, orderMods } from './mod-order';
import { checkModels } from './model-tree';
import { parseTable } from './table-file';
import { checkNewTable, checkRanges, overlayTable } from './tables';

/** What a map's typed layers can index. */
const PALETTE_LIMITS = { terrains: 256, resources: 127, objects: 32_767 } as const;

const isTableFile = (path: string): boolean => /\.csv$/i.test(path);
const isScriptFile = (path: string): boolean => /(?<!\.d)\.ts$/i.test(path);
const isAssetFile = (path: string): boolean => path.startsWith('assets/');

export const isScriptOrTable = (path: string): boolean => isTableFile(path) || isScriptFile(path);

/** Whether loading reads a mod's file. Its maps and notes, for example, it does not. */
export const isContentFile = (path: string): boolean =>
  path === 'mod.json' || isDataFile(path) || isScriptOrTable(path) || isAssetFile(path);

/** Merges mods into one checked whole. Throws an InputError at the first fault. */
export function loadContent(sources: ModFiles[]): Content {
  const mods = orderMods(sources);
  const content: Content = {
    ...mergeDefinitions(mods),
    mods: mods.map((mod) => mod.manifest),
    tables: {},
    scripts: {},
    assets: {},
  };
  content.tribes.sort((a, b) => a.order - b.order);
  checkModels(content.models);
  addFiles(content, mods);
  checkSounds(content);
  checkModelNames(content);
  Object.values(content.tables).forEach(checkRanges);
  for (const section of ['terrains', 'resources', 'objects'] as const) {
    const limit = PALETTE_LIMITS[section];
    const extra = content[section].at(limit);
    if (extra)
      throw new InputError(extra.place.file, `more than ${limit} ${section} are loaded`, extra.place.line);
  }
  return content;
}

/** A file overrides the one at the same path in a dependency: tables by cell, the others whole. */
function addFiles({ tables, scripts, assets, ais }: Content, mods: Mod[]): void {
  const isCharacterTable = (key: string): boolean =>
    ais.some((ai) => ai.tables !== undefined && key.startsWith(ai.tables.toLowerCase()));
  const owners = new Map<string, Mod>();
  for (const mod of mods) {
    for (const path of Object.keys(mod.files).sort()) {
      const isTable = isTableFile(path);
      const isScript = isScriptFile(path);
      if (!isTable && !isScript && !isAssetFile(path)) continue;
      const file = `${mod.root}/${path}`;
      const key = isTable ? path.slice(0, -'.csv'.length).toLowerCase() : path;
      const owner = owners.get(key);
      const clash = owner && clashBetween(owner, mod, path);
      if (clash) throw new InputError(file, clash);
      if (!owner) owners.set(key, mod);

      const bytes = mod.files[path];
      if (isTable) {
        const table = parseTable(file, bytes);
        if (!owner && !isCharacterTable(key)) checkNewTable(tables, key, table);
        tables[key] = owner ? overlayTable(tables[key], table) : table;
      } else if (isScript) scripts[path] = { file, text: new TextDecoder().decode(bytes) };
      else assets[path] = bytes;
    }
  }
}
