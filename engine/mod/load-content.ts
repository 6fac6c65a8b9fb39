import { InputError } from '../map/input-error';
import { checkArt } from './art/check-art';
import { checkModelNames } from './art/check-model-names';
import { checkSounds } from './art/check-sounds';
import { checkModels } from './art/model-tree';
import type { Content, ModFiles } from './content';
import { isAssetFile, isScriptFile, isTableFile, languageOf } from './file-kinds';
import { mergeDefinitions } from './definitions';
import { attempt, type Report, throwFault } from './faults';
import { clashBetween, type Mod, orderMods } from './mod-order';
import { parseTranslation } from './scenario/translation-file';
import { tableOverriddenBy } from './tables/ai-tables';
import { parseTable } from './tables/table-file';
import { checkNewTable, checkRanges, overlayTable } from './tables/tables';

/** What a map's typed layers can index. */
const PALETTE_LIMITS = { terrains: 256, resources: 127, objects: 32_767 } as const;

/** Merges mods into one checked whole. Throws an InputError at the first fault, unless `report` takes them. */
export function loadContent(sources: ModFiles[], report: Report = throwFault): Content {
  const mods = orderMods(sources, report);
  const content: Content = {
    ...mergeDefinitions(mods, report),
    mods: mods.map((mod) => mod.manifest),
    tables: {},
    scripts: {},
    translations: {},
    assets: {},
  };
  content.tribes.sort((a, b) => a.order - b.order);
  checkModels(content.models, report);
  addFiles(content, mods, report);
  addTranslations(content, mods, report);
  checkSounds(content, report);
  checkArt(content, report);
  checkModelNames(content, report);
  for (const table of Object.values(content.tables)) checkRanges(table, report);
  for (const section of ['terrains', 'resources', 'objects'] as const) {
    const limit = PALETTE_LIMITS[section];
    const extra = content[section].at(limit);
    if (extra)
      report(new InputError(extra.place.file, `more than ${limit} ${section} are loaded`, extra.place.line));
  }
  return content;
}

/** Keys begin with a scenario's id, so every mod can bring rows for the same language. */
function addTranslations({ translations }: Content, mods: Mod[], report: Report): void {
  for (const { root, files } of mods) {
    for (const [path, bytes] of Object.entries(files)) {
      const language = languageOf(path);
      if (language === undefined) continue;
      const rows = attempt(report, () => parseTranslation(`${root}/${path}`, bytes));
      translations[language] = { ...translations[language], ...rows };
    }
  }
}

/** A file overrides the one at the same path in a dependency: tables by cell, the others whole. */
function addFiles({ tables, scripts, assets, ais }: Content, mods: Mod[], report: Report): void {
  const isCharacterTable = (key: string): boolean =>
    ais.some((ai) => tableOverriddenBy(ai, key) !== undefined);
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
      if (clash) {
        report(new InputError(file, clash));
        continue;
      }
      if (!owner) owners.set(key, mod);

      const bytes = mod.files[path];
      if (isTable) {
        const table = attempt(report, () => parseTable(file, bytes, report)) ?? {};
        if (!owner && !isCharacterTable(key)) attempt(report, () => checkNewTable(tables, key, table));
        tables[key] = owner ? overlayTable(tables[key], table, report) : table;
      } else if (isScript) scripts[path] = { file, text: new TextDecoder().decode(bytes) };
      else assets[path] = bytes;
    }
  }
}
