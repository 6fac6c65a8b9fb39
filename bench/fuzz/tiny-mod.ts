import { writeNativeMap } from '../../engine/formats/native/write-native';
import { createMap, type MapData } from '../../engine/map/map-data';
import type { Content, ModFiles } from '../../engine/mod/content';
import type { JsonObject } from '../../engine/mod/json-file';
import { loadContent } from '../../engine/mod/load-content';
import { type EntryKey, ModData } from '../../engine/mod/refactor/mod-data';
import { referencesIn, sectionsOf } from '../../engine/mod/refactor/references';
import type { Section } from '../../engine/mod/schema/sections';
import { readCsv } from '../../engine/mod/tables/csv-rows';
import { KEY_COLUMN, TEXT_COLUMN } from '../../engine/mod/tables/table-file';
import { modOf, sourceFilesOf } from '../../engine/mod/testing/mod-of';
import { bytesOf } from './mutate';
import { ROOT } from './target';
import { TINY_STORY } from './tiny-story';

const TRIBE = {
  buildings: ['vale_woodcutter_hut', 'vale_sawmill', 'vale_guardhouse'],
  stock: { wood: 9, boards: 20, axe: 1, saw: 1, vale_settler: 9, vale_builder: 1, vale_recruit: 4 },
  transportOrder: ['boards'],
};

const CHOSEN: Partial<Record<Section, string[]>> = {
  terrains: ['meadow', 'water'],
  resources: ['coal'],
  objects: ['oak_old', 'deer', 'wolf_den'],
  models: ['palette', 'deer'],
  sounds: ['chop'],
  tribes: ['valefolk'],
  profiles: ['waystead'],
};

const TABLES = /^(rules\/|war\/(soldier|wolf)).*\.csv$/;

/** The chosen entries of the shipped mods with all that they need, one file to a section. */
function dataFiles(shipped: ModFiles[]): Record<string, string> {
  const data = new ModData(shipped.flatMap((mod) => sourceFilesOf(mod, true)));
  const sections: Record<string, JsonObject> = {};
  const add = (key: EntryKey): void => {
    const entries = (sections[key.section] ??= {});
    if (key.id in entries) return;
    const bare = { description: undefined, model: undefined, sound: undefined };
    entries[key.id] = { ...data.fields(key), ...bare, ...(key.section === 'tribes' && TRIBE) };
    for (const { refers, id } of referencesIn(key.section, entries[key.id]))
      for (const section of sectionsOf(refers)) if (data.has({ section, id })) add({ section, id });
  };
  for (const [section, ids] of Object.entries(CHOSEN))
    for (const id of ids) add({ section: section as Section, id });
  for (const key of [...data.keys('fightStates'), ...data.keys('fightActions')]) add(key);
  return Object.fromEntries(
    Object.entries(sections).map(([section, entries]) => [
      `data/${section}.json`,
      JSON.stringify({ [section]: entries }),
    ]),
  );
}

function withoutDescriptions(path: string, bytes: Uint8Array): string {
  const { columns, rows } = readCsv(path, bytes, KEY_COLUMN);
  const lines = [columns, ...rows.map(({ values }) => values)];
  return lines.map((cells) => `${cells.filter((_, at) => columns[at] !== TEXT_COLUMN).join()}\n`).join('');
}

/** Two starts, and a little of everything else that a map can hold. */
export function tinyMap({ terrains, objects }: Content, width = 32): MapData {
  const indexOf = (entries: { id: string }[], id: string): number =>
    entries.findIndex((entry) => entry.id === id);
  const map = createMap({ width, height: 16, wrapX: false, wrapY: false }, indexOf(terrains, 'meadow'));
  map.terrains.fill(indexOf(terrains, 'water'), 0, 8);
  map.objects.fill(indexOf(objects, 'oak_old'), 3 * width + 3, 3 * width + 8);
  [map.heights[width + 9], map.resources[width + 9], map.amounts[width + 9]] = [12, 0, 5];
  map.starts = [8 * width + 5, 9 * width - 5];
  map.harbours = [2 * width + 2];
  map.animals = [{ node: 12 * width + 3, object: indexOf(objects, 'deer') }];
  map.info = { ...map.info, name: 'Tiny', author: 'Us', tags: ['1v1'], teams: [[[0], [1]]] };
  return map;
}

/** A whole game in one mod, a fiftieth of the shipped ones, so that it can be loaded for every input. */
export function tinyMod(shipped: ModFiles[]): ModFiles {
  const tables = shipped.flatMap(({ files }) => Object.entries(files).filter(([path]) => TABLES.test(path)));
  const { files } = modOf('tiny', {
    ...Object.fromEntries(tables.map(([path, bytes]) => [path, withoutDescriptions(path, bytes)])),
    ...dataFiles(shipped),
    'data/ais.json': { ais: { default: { name: 'Idle', script: 'idle.ts' } } },
    'idle.ts': 'export default { memoryVersion: 1, wakesOn: [], start: () => ({}), think: () => 60 };\n',
    'data/story.json': JSON.stringify(TINY_STORY),
    'lang/de.csv': 'key,source,text\nstory.name,Story,"Sage, kurz"\n',
    'README.md': '# Tiny\n\nA *small* [mod](https://example.org).\n',
  });
  const mod = { root: ROOT, files };
  const content = loadContent([mod]);
  mod.files['maps/tiny.map.json'] = bytesOf(writeNativeMap(tinyMap(content), content));
  return mod;
}
