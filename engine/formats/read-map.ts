import { InputError } from '../map/input-error';
import { MAX_HEIGHT, type MapData } from '../map/map-data';
import { freecivFormat } from './freeciv/read-freeciv';
import { heightMapFormat } from './height-map/read-height-map';
import { checkBytes, checkEntryCount, MAX_MAP_BYTES, totalBytes } from './limits';
import { type MapFacts, mapFacts, type TileFacts } from './map-facts';
import type { MapFormat, MapSource, Reading, World } from './map-format';
import { countCells } from './named-layer';
import { nativeFormat } from './native/read-native';
import { settlers2Format } from './settlers2/read-settlers2';
import { widelandsFormat } from './widelands/read-widelands';

export interface ReadMapResult {
  map: MapData;
  /** What was guessed, left out or repaired. */
  warnings: string[];
  /** As the file stores them, before any repair. They are counted when asked for, so ask before editing. */
  readonly facts: MapFacts;
  /** What a file of tiles stores. Then `facts` are those of the map that was made from it. */
  tileFacts?: TileFacts;
}

export const MAP_FORMATS: readonly MapFormat[] = [
  nativeFormat,
  widelandsFormat,
  settlers2Format,
  freecivFormat,
  heightMapFormat,
];

/** The format that a path's ending names, in any letter case. */
export function formatOf(file: string): MapFormat | undefined {
  const name = file.toLowerCase().replace(/[\\/]$/, '');
  return MAP_FORMATS.find(({ endings }) => endings.some((ending) => name.endsWith(ending)));
}

/** Reads a map of any format. Throws an InputError that names the file, the place and the cause. */
export function readMap(file: string, source: MapSource, world: World): ReadMapResult {
  const warnings = new Set<string>();
  let tileFacts: TileFacts | undefined;
  const map = readSource(source, {
    file,
    world,
    warn: (message) => void warnings.add(message),
    stateTileFacts: (stated) => void (tileFacts = stated),
  });
  const stored = { ...map };
  const highest = countCells(map.heights).length - 1;
  if (highest > MAX_HEIGHT) {
    map.heights = map.heights.map((height) => Math.min(height, MAX_HEIGHT));
    warnings.add(`Heights of up to ${highest} were lowered to ${MAX_HEIGHT}.`);
  }
  return {
    map,
    warnings: [...warnings],
    get facts() {
      return mapFacts(stored, world);
    },
    tileFacts,
  };
}

function readSource(source: MapSource, reading: Reading): MapData {
  const { file } = reading;
  const format = formatOf(file);
  if (!format) {
    const endings = MAP_FORMATS.flatMap((known) => known.endings).join(', ');
    throw new InputError(file, `not a known kind of map: its name must end in one of ${endings}`);
  }
  if (source instanceof Uint8Array) {
    if (source.length === 0) throw new InputError(file, 'the file is empty');
    checkBytes(file, 'the file has', source.length, MAX_MAP_BYTES);
    return format.readFile(source, reading);
  }
  if (!format.readFolder) throw new InputError(file, `this is a folder, but a ${format.name} map is a file`);
  const files = Object.values(source);
  checkEntryCount(file, files.length);
  checkBytes(file, 'the folder holds', totalBytes(files), MAX_MAP_BYTES);
  return format.readFolder(source, reading);
}
