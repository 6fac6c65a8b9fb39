import { InputError } from '../../map/input-error';
import { downTriangle, NONE, rightTriangle } from '../../map/lattice';
import type { MapData, MapOrigin, NamedLayer } from '../../map/map-data';
import { Counterparts } from '../counterparts';
import { clearEmptyResources, createTorus, placeAnimals } from '../imported-map';
import { MAX_LISTED } from '../limits';
import type { MapFormat, Reading } from '../map-format';
import { nameCells, translateCells } from '../named-layer';
import {
  animalName,
  depositOf,
  HARBOUR_BIT,
  HEADQUARTERS,
  hex,
  LANDSCAPES,
  objectName,
  TERRAIN_MASK,
} from './codes';
import { readWorldFile, type WorldFile } from './world-file';

export const FORMAT = 'settlers2';

export const settlers2Format: MapFormat = { name: 'Settlers II', endings: ['.swd', '.wld'], readFile };

function readFile(bytes: Uint8Array, reading: Reading): MapData {
  const stored = readWorldFile(reading.file, bytes);
  const landscape = LANDSCAPES.at(stored.landscape) ?? LANDSCAPES[0];
  if (stored.landscape >= LANDSCAPES.length)
    reading.warn(`The unknown landscape ${stored.landscape} was read as ${landscape}.`);
  const counterparts = new Counterparts(FORMAT, landscape, reading);
  const map = createTorus(stored, reading);
  map.info.name = stored.title;
  map.info.author = stored.author;
  map.heights.set(stored.heights);
  placeSites(map, stored);
  const animals = listAnimals(stored);
  if (Math.max(animals.length, map.harbours.length) > MAX_LISTED)
    throw new InputError(reading.file, `the map has more than ${MAX_LISTED} animals or harbour sites`);
  placeAnimals(map, animals, counterparts);
  map.origin = {
    format: FORMAT,
    settings: {
      landscape,
      portraits: stored.portraits.join(' '),
      title: stored.title,
      author: stored.author,
    },
    layers: {
      terrains: placeTerrains(map, stored, counterparts),
      objects: placeObjects(map, stored, counterparts),
      resources: placeResources(map, stored, counterparts),
    },
    animals,
  };
  return map;
}

/** The header's list of starts has no room for an eighth player and can be stale, so the marks decide. */
function placeSites(map: MapData, { players, objectKinds, objectValues, downTerrains }: WorldFile): void {
  map.starts = Array.from({ length: players }, () => NONE);
  for (let node = 0; node < objectKinds.length; node++) {
    if (objectKinds[node] === HEADQUARTERS && objectValues[node] < players)
      map.starts[objectValues[node]] = node;
    if (downTerrains[node] & HARBOUR_BIT) map.harbours.push(node);
  }
}

function listAnimals(stored: WorldFile): MapOrigin['animals'] {
  const animals: MapOrigin['animals'] = [];
  stored.animals.forEach((code, node) => {
    const name = animalName(code);
    if (name) animals.push({ node, name });
  });
  return animals;
}

function placeTerrains(map: MapData, stored: WorldFile, counterparts: Counterparts): NamedLayer {
  const ids = new Uint8Array(map.terrains.length);
  for (let node = 0; node < map.heights.length; node++) {
    ids[rightTriangle(node)] = stored.rightTerrains[node] & TERRAIN_MASK;
    ids[downTriangle(node)] = stored.downTerrains[node] & TERRAIN_MASK;
  }
  const layer = nameCells(ids, hex);
  const table = layer.names.map((name) => counterparts.find('terrains', name));
  translateCells(layer.cells, table, map.terrains);
  return layer;
}

/** The layer names each object by its kind and value together, such as `0xc430`. */
function placeObjects(map: MapData, stored: WorldFile, counterparts: Counterparts): NamedLayer {
  const nameOf = (code: number): string | undefined => objectName(code >> 8, code & 0xff);
  const codes = new Uint16Array(stored.objectKinds).map(
    (kind, node) => (kind << 8) | stored.objectValues[node],
  );
  const layer = nameCells(codes, (code) => nameOf(code) && hex(code));
  const table = layer.names.map((code) => counterparts.find('objects', nameOf(Number(code)) ?? code));
  translateCells(layer.cells, table, map.objects);
  return layer;
}

function placeResources(map: MapData, stored: WorldFile, counterparts: Counterparts): NamedLayer {
  const layer = nameCells(stored.resources, (code) => (code === 0 ? undefined : hex(code)));
  const deposits = layer.names.map((code) => depositOf(Number(code)));
  const kinds = deposits.map((deposit) => (deposit ? counterparts.find('resources', deposit.name) : NONE));
  const amounts = deposits.map((deposit) => deposit?.amount ?? 0);
  translateCells(layer.cells, kinds, map.resources);
  translateCells(layer.cells, amounts, map.amounts);
  clearEmptyResources(map);
  return layer;
}
