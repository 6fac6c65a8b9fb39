import { InputError } from '../../map/input-error';
import { NONE } from '../../map/lattice';
import type { MapData } from '../../map/map-data';
import { Counterparts } from '../counterparts';
import { clearEmptyResources, createTorus, placeAnimals } from '../imported-map';
import type { FolderEntries, MapFormat, Reading } from '../map-format';
import { translateCells } from '../named-layer';
import { unzip } from '../unzip';
import { readHeights, readResources, readTerrains, type StoredResources } from './ground';
import { MapFolder } from './map-folder';
import { MapObjects } from './map-objects';
import { readElemental, readFerryLength, readHarbours, readStarts } from './settings';

export const FORMAT = 'widelands';
const OLD_TREE_STAGES: Record<string, string> = { _t: '_sapling', _s: '_pole', _m: '_mature', '': '_old' };

export const widelandsFormat: MapFormat = { name: 'Widelands', endings: ['.wmf'], readFile, readFolder };

function readFile(bytes: Uint8Array, reading: Reading): MapData {
  if (String.fromCharCode(bytes[0], bytes[1]) !== 'PK')
    throw new InputError(reading.file, 'not a Widelands map: it is neither a zip nor a folder');
  return readFolder(unzip(reading.file, bytes), reading);
}

function readFolder(entries: FolderEntries, reading: Reading): MapData {
  const folder = new MapFolder(entries, reading);
  const elemental = readElemental(folder.text('elemental'));
  const size = elemental.width * elemental.height;
  const map = createTorus(elemental, reading);
  Object.assign(map.info, elemental.info);
  map.starts = readStarts(folder.text('player_position'), elemental);
  // Only an export needs it, but damage should show before any work goes into the map.
  if (folder.has('player_names')) folder.text('player_names');
  if (folder.has('port_spaces')) {
    const ports = folder.text('port_spaces');
    map.harbours = readHarbours(ports, elemental, reading);
    map.info.ferryLength = readFerryLength(ports);
  }

  map.heights.set(readHeights(folder.binary('binary/heights'), size));
  const terrains = readTerrains(folder.binary('binary/terrain'), size);
  const resources = readResources(folder.binary('binary/resource'), size);
  const placed = new MapObjects(elemental);
  placed.readRecords(folder.binary('binary/mapobjects'));
  if (folder.has('binary/bob')) placed.readBobs(folder.binary('binary/bob'));
  const objects = placed.immovables();

  const counterparts = new Counterparts(FORMAT, elemental.world, reading);
  const terrainTable = terrains.names.map((name) => counterparts.find('terrains', name));
  const objectTable = objects.names.map((name) => counterparts.find('objects', withTreeStage(name)));
  translateCells(terrains.cells, terrainTable, map.terrains);
  translateCells(objects.cells, objectTable, map.objects);
  placeResources(map, resources, counterparts);
  placeAnimals(map, placed.animals, counterparts);

  const { kinds, initialAmounts } = resources;
  map.origin = {
    format: FORMAT,
    settings: { world: elemental.world },
    layers: {
      terrains,
      objects,
      resources: kinds,
      ...(initialAmounts.names.length > 0 && { initialAmounts }),
    },
    animals: placed.animals,
    archive: folder.packCarried(),
  };
  return map;
}

/** Spells out the stage of an old tree name, so that one row of the name table covers a species. */
export function withTreeStage(name: string): string {
  return name.replace(
    /^(tree\d)(_[tsm]|)$/,
    (_, tree: string, stage: string) => tree + OLD_TREE_STAGES[stage],
  );
}

function placeResources(map: MapData, { kinds, amounts }: StoredResources, counterparts: Counterparts): void {
  // Empty nodes carry leftover kinds, which deserve no warning.
  const table = kinds.names.map(() => NONE);
  const isUsed = new Uint8Array(table.length);
  for (let node = 0; node < amounts.length; node++) {
    const kind = kinds.cells[node];
    if (kind === NONE || amounts[node] === 0 || isUsed[kind]) continue;
    isUsed[kind] = 1;
    table[kind] = counterparts.find('resources', kinds.names[kind]);
  }
  translateCells(kinds.cells, table, map.resources);
  map.amounts.set(amounts);
  clearEmptyResources(map);
}
