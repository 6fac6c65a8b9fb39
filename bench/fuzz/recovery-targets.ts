import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeNativeMap } from '../../engine/formats/native/write-native';
import { readMap } from '../../engine/formats/read-map';
import { readFolder } from '../../engine/host/read-folder';
import { EarlierVersions, readVersionFile } from '../../engine/host/recovery/earlier-versions';
import { journalRecord, journalStart, readJournal } from '../../engine/host/recovery/journal-file';
import { barePalette, CarryOver } from '../../engine/map/edit/carry-over';
import { MapEditor } from '../../engine/map/edit/map-editor';
import type { MapPatch } from '../../engine/map/edit/map-patch';
import type { Content } from '../../engine/mod/content';
import { spliceBetween } from '../../engine/mod/splice';
import { bytesOf } from './mutate';
import { onDisk } from './stored-targets';
import type { Target } from './target';
import { tinyMap } from './tiny-mod';

const [JOURNAL, VERSION] = ['work.wsjournal', 'kept.wsversion'];

function journals(content: Content): Uint8Array[] {
  const common = { name: 'Work', mod: 'mine' };
  const layers = { objects: { names: ['oak'], cells: new Int16Array(256) } };
  const origin = { format: 'widelands', settings: { a: 'b' }, layers, animals: [{ node: 1, name: 'deer' }] };
  const map = { ...tinyMap(content, 16), origin };
  const patch: MapPatch = {
    nodes: Int32Array.of(3),
    layers: { heights: Int16Array.of(11), terrains: Int16Array.of(0, 1) },
    fields: { starts: [40] },
    animals: { count: 2, slots: [[1, map.animals[0]]] },
  };
  const [before, after] = ['name,value\n', 'name,x,value\n'].map(bytesOf);
  return [
    Buffer.concat([
      journalStart({ kind: 'map', ...common, file: null, version: null, palette: barePalette(content), map }),
      journalRecord({ patch }),
    ]),
    Buffer.concat([
      journalStart({ kind: 'mod', ...common, files: [{ path: 'a.csv', version: null, bytes: before }] }),
      journalRecord({ splices: [[0, spliceBetween(before, after)]] }),
    ]),
  ];
}

export function recoveryTargets(
  content: Content,
  scratch: string,
): Record<string, () => Target | Promise<Target>> {
  /** As the app does: the map goes into an editor, and what that saves must open. */
  const recover = async (folder: string): Promise<void> => {
    const work = await readJournal(join(folder, JOURNAL));
    if (work.kind !== 'map') return;
    new CarryOver(work.palette, content).apply(work.map);
    readMap(
      'recovered.map.json',
      bytesOf(writeNativeMap(new MapEditor(work.map, content).map, content)),
      content,
    );
  };
  return {
    journal: () => ({
      seeds: journals(content).map((bytes) => ({ [JOURNAL]: bytes })),
      read: onDisk(scratch, recover),
    }),
    async 'earlier version'() {
      const file = join(scratch, 'table.csv');
      writeFileSync(file, 'name,value\nREACH,3\n');
      await new EarlierVersions(scratch).keep(file);
      const [kept] = Object.values(await readFolder(join(scratch, 'versions')));
      return {
        seeds: [{ [VERSION]: kept }],
        read: onDisk(scratch, (folder) => readVersionFile(join(folder, VERSION))),
      };
    },
  };
}
