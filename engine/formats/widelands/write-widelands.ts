import { latticeOf, NONE } from '../../map/lattice';
import type { MapData, NamedLayer } from '../../map/map-data';
import type { Kind } from '../counterparts';
import { ExportNames } from '../export/export-names';
import { fitMap } from '../export/fit-map';
import { foreignAnimals, type ForeignLayer, keptNames, withCounterparts } from '../export/foreign-layer';
import { type ExportFormat, originIn, type Writing } from '../export/writing';
import { countCells } from '../named-layer';
import { drawPicture } from '../picture/write-picture';
import { unzip } from '../unzip';
import { packEntries } from './map-folder';
import { FORMAT, withTreeStage } from './read-widelands';
import { DEFAULT_WORLD } from './settings';
import { heightsPacket, objectsPacket, resourcePacket, terrainPacket } from './write-packets';
import { writeSettings } from './write-settings';

const TARGET = { format: FORMAT, name: 'Widelands', maxStarts: 16 };
const MIN_ORE_TRIANGLES = 2;
const LARGEST_USUAL_SIDE = 512;

export const widelandsExport: ExportFormat = { name: TARGET.name, endings: ['.wmf'], prepare };

function prepare(source: MapData, writing: Writing): () => Uint8Array {
  const { losses, world } = writing;
  const names = new ExportNames(FORMAT, originIn(source, FORMAT)?.settings.world ?? DEFAULT_WORLD, writing);
  const map = fitMap(source, TARGET, names, writing);
  if (Math.max(map.width, map.height) > LARGEST_USUAL_SIDE)
    losses.add(
      `Widelands opens a map of this size, but its editor only makes sides of up to ${LARGEST_USUAL_SIDE}`,
    );
  const origin = originIn(map, FORMAT);
  // Old names go back as they are: Widelands translates them itself, by the map's "world".
  const indexOf = (kind: Kind, name: string): number | undefined =>
    names.counterparts.known(kind, withTreeStage(name));
  const layer = (kind: Kind): ForeignLayer => {
    const stored = origin?.layers[kind];
    if (stored && kind !== 'resources') noteAddOns(stored, kind, (name) => indexOf(kind, name), writing);
    const kept = keptNames(map[kind], { layer: stored, indexOf: (name) => indexOf(kind, name) });
    return withCounterparts(kept, map[kind], kind, names, losses);
  };
  const [terrains, objects, resources] = [layer('terrains'), layer('objects'), layer('resources')];
  if (!origin) noteStrayOre(map, writing);
  const animals = foreignAnimals(map, origin, names, losses);
  for (const { name } of origin?.animals ?? []) {
    if (indexOf('objects', name) === undefined) losses.add(addOnLoss('animal', name), 'animal');
  }

  const { resources: storedKinds, initialAmounts } = origin?.layers ?? {};
  const initial = initialAmountsOf(map, initialAmounts);
  // A kind without an amount keeps the terrain's default away.
  const emptied = keptNames(map.resources, {
    layer: storedKinds,
    indexOf: (name) => (indexOf('resources', name) === undefined ? undefined : NONE),
  });
  const kinds = resources.map((name, node) => name ?? emptied[node]);
  const carried = origin?.archive ? unzip(writing.file, origin.archive) : {};
  const entries = writeSettings(map, carried, writing);

  return () =>
    packEntries(
      {
        ...entries,
        'binary/heights': heightsPacket(map),
        'binary/terrain': terrainPacket(terrains, writing.file),
        'binary/resource': resourcePacket(kinds, map.amounts, initial),
        'binary/mapobjects': objectsPacket(map, objects, animals),
        'minimap.png': drawPicture(map, world, map.width, map.height),
      },
      6,
    );
}

const addOnLoss = (what: string, name: string): string =>
  `The add-on ${what} "${name}" is not part of Widelands itself, and is replaced or left out`;

function noteAddOns(
  { names, cells }: NamedLayer,
  kind: 'terrains' | 'objects',
  indexOf: (name: string) => number | undefined,
  { losses }: Writing,
): void {
  const unit = kind === 'terrains' ? 'triangle' : 'node';
  countCells(cells).forEach((count, name) => {
    if (indexOf(names[name]) === undefined)
      losses.add(addOnLoss(kind.slice(0, -1), names[name]), unit, count);
  });
}

function noteStrayOre(map: MapData, { world, losses }: Writing): void {
  const lattice = latticeOf(map);
  const isMineable = (triangle: number): boolean =>
    world.terrains[map.terrains[triangle]].class === 'mineable';
  const stray = map.resources.filter(
    (resource, node) =>
      resource !== NONE &&
      world.resources[resource].ground === 'mountain' &&
      lattice.trianglesAround(node).filter(isMineable).length < MIN_ORE_TRIANGLES,
  );
  losses.add('Widelands drops ore that lies off the mountains', 'node', stray.length);
}

function initialAmountsOf({ amounts }: MapData, stored: NamedLayer | undefined): Uint8Array {
  if (stored?.cells.length !== amounts.length) return amounts;
  return amounts.map((amount, node) => Math.max(amount, Number(stored.names[stored.cells[node]] ?? 0)));
}
