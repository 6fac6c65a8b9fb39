import { gzipSync } from 'node:zlib';
import crc32 from 'crc-32';
import { encode } from 'fast-png';
import { zipSync } from 'fflate';
import type { MapSource } from '../../engine/formats/map-format';
import { readMap } from '../../engine/formats/read-map';
import { freecivFile, heightMapFile } from '../../engine/formats/testing/invented-files';
import {
  resourcePacket,
  settlers2File,
  terrainPacket,
  widelandsFolder,
} from '../../engine/formats/testing/small-files';
import { prepareExport } from '../../engine/formats/write-map';
import { InputError } from '../../engine/map/input-error';
import type { MapData } from '../../engine/map/map-data';
import type { Content } from '../../engine/mod/content';
import { analyze, profileFor } from '../../engine/survey/analysis/analyze';
import { bytesOf } from './mutate';
import { ofFiles, ROOT, type Target } from './target';
import { tinyMap } from './tiny-mod';

const USES = ['saved.map.json', 'exported.wmf', 'exported.swd', 'analysis'];
/** A use costs many times the reading, so each is tried on one map in this many. */
const USE_ODDS = 16;

const NEWER_PACKETS = {
  'binary/terrain': terrainPacket(['summer_meadow1', 'summer_water'], 2),
  'binary/resource': resourcePacket(2),
  port_spaces: bytesOf('[global]\npacket_version="1"\nnumber_of_port_spaces="1"\n[port_spaces]\n0="2 2"\n'),
  'scripting/init.lua': bytesOf('-- Carried along.\n'),
};

export function mapTargets(content: Content): Record<string, () => Target> {
  const written = (name: string, map = tinyMap(content, 16)): Uint8Array =>
    prepareExport(name, map, content).encode();
  const imported = (): MapData => readMap('old.wmf', widelandsFolder(), content).map;

  /** A map that was read is put to the use that its bytes choose, if any. Whatever is written must open again. */
  const read = (file: string, source: MapSource): void => {
    const { map } = readMap(file, source, content);
    const parts = source instanceof Uint8Array ? [source] : Object.values(source);
    const use = USES.at((crc32.buf(Buffer.concat(parts)) >>> 0) % USE_ODDS);
    if (use === undefined) return;
    if (use === 'analysis') return void analyze(map, content, profileFor(map, content));
    const bytes = written(`${ROOT}/${use}`, map);
    try {
      readMap(use, bytes, content);
    } catch (error) {
      throw error instanceof InputError ? new Error(`written, but refused: ${error.message}`) : error;
    }
  };

  // Each tile becomes many nodes, so only the first four columns are kept.
  const isle = freecivFile((text) =>
    text
      .replace(/^([te][\d_]+=".{4}).*"/gm, '$1"')
      .replace('5,4,', '2,2,')
      .replace('5,12,', '6,2,'),
  );
  const slope = (x: number, y: number): number => (x + y) / 36;
  const palette = [
    [0, 0, 0],
    [255, 255, 255],
  ];
  return {
    'native map': () =>
      ofFiles(
        { 'new.map.json': written('a.map.json'), 'imported.map.json': written('a.map.json', imported()) },
        read,
      ),
    'Widelands zip': () =>
      ofFiles(
        { 'old.wmf': zipSync(widelandsFolder(), { mtime: new Date(2000, 0) }), 'new.wmf': written('a.wmf') },
        read,
      ),
    'Widelands folder': () => ({
      seeds: [widelandsFolder(), widelandsFolder(NEWER_PACKETS)],
      read: (files) => read(`${ROOT}.wmf`, files),
    }),
    'Settlers II map': () =>
      ofFiles(
        { 'a.swd': settlers2File(), 'a.wld': settlers2File({ shifted: true }), 'b.swd': written('a.swd') },
        read,
      ),
    'Freeciv map': () => ofFiles({ 'a.sav': isle, 'a.sav.gz': gzipSync(isle) }, read),
    'height map': () =>
      ofFiles(
        {
          'grey.png': heightMapFile(slope),
          'deep.png': heightMapFile(slope, { depth: 16, channels: 3 }),
          'indexed.png': encode({
            width: 16,
            height: 16,
            channels: 1,
            palette,
            data: new Uint8Array(256).fill(1, 99),
          }),
        },
        read,
      ),
  };
}
