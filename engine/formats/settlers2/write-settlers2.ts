import { downTriangle, latticeOf, NONE, rightTriangle } from '../../map/lattice';
import type { MapData } from '../../map/map-data';
import { addNaturalResources } from '../../map/natural-resources';
import { listed } from '../../util/words';
import { ExportNames } from '../export/export-names';
import { fitMap } from '../export/fit-map';
import { foreignAnimals, type ForeignLayer, keptNames, withCounterparts } from '../export/foreign-layer';
import { type ExportFormat, type Losses, originIn, type Writing } from '../export/writing';
import { countCells } from '../named-layer';
import {
  animalCode,
  depositCode,
  depositOf,
  HARBOUR_BIT,
  HEADQUARTERS,
  LANDSCAPES,
  objectCode,
  objectName,
} from './codes';
import { FORMAT } from './read-settlers2';
import { encodeText, HEADER_STARTS, TEXT_LENGTH, writeWorldFile } from './write-world-file';
import { decodeText, type WorldFile } from './world-file';

const TARGET = { format: FORMAT, name: 'Settlers II', maxStarts: 8 };
const LARGEST_ORIGINAL_SIDE = 256;

export const settlers2Export: ExportFormat = { name: TARGET.name, endings: ['.swd', '.wld'], prepare };

function prepare(source: MapData, writing: Writing): () => Uint8Array {
  const { losses } = writing;
  const names = chooseLandscape(source, writing);
  const map = fitMap(source, TARGET, names, writing);
  const origin = originIn(map, FORMAT);
  noteWhatHasNoPlace(map, losses);

  const keptTerrains = keptNames(map.terrains, {
    layer: origin?.layers.terrains,
    indexOf: (name) => names.counterparts.find('terrains', name),
  });
  const terrains = withCounterparts(keptTerrains, map.terrains, 'terrains', names, losses).map(Number);
  const downTerrains = map.heights.map((_, node) => terrains[downTriangle(node)]);
  for (const node of map.harbours) downTerrains[node] |= HARBOUR_BIT;
  const objects = objectCodes(map, names, losses);
  const animals = new Uint8Array(map.heights.length);
  for (const { node, name } of foreignAnimals(map, origin, names, losses)) {
    if (animals[node] === 0) animals[node] = animalCode(name);
    else losses.add('A node holds one animal, so the others are left out', 'animal');
  }

  const file: WorldFile = {
    width: map.width,
    height: map.height,
    title: fitText('name', map.info.name, origin?.settings.title, losses),
    author: fitText('author', map.info.author, origin?.settings.author, losses),
    landscape: LANDSCAPES.indexOf(names.landscape),
    players: map.starts.length,
    portraits: Uint8Array.from(origin?.settings.portraits?.split(' ') ?? [], Number),
    heights: map.heights,
    downTerrains,
    rightTerrains: map.heights.map((_, node) => terrains[rightTriangle(node)]),
    objectValues: Uint8Array.from(objects),
    objectKinds: Uint8Array.from(objects, (code) => code >> 8),
    animals,
    resources: resourceCodes(map, keptTerrains, names, writing),
  };
  return () => writeWorldFile(file, map.starts);
}

/** The landscape that the map came with, or else the one that changes the fewest triangles. */
function chooseLandscape(map: MapData, writing: Writing): ExportNames {
  const stored = LANDSCAPES.filter((name) => name === originIn(map, FORMAT)?.settings.landscape);
  const counts = countCells(map.terrains);
  const changed = (names: ExportNames): number =>
    counts.reduce(
      (sum, count, terrain) => sum + (count && names.choose('terrains', terrain).loss ? count : 0),
      0,
    );
  return (stored.length > 0 ? stored : LANDSCAPES)
    .map((landscape) => new ExportNames(FORMAT, landscape, writing))
    .sort((a, b) => changed(a) - changed(b))[0];
}

function noteWhatHasNoPlace({ info, width, height, starts }: MapData, losses: Losses): void {
  const { description, hint, tags, teams, ferryLength } = info;
  const held = { description, hint, tags: tags.length, teams: teams.length, 'ferry length': ferryLength };
  const lost = Object.entries(held).flatMap(([name, value]) => (value ? name : []));
  if (lost.length > 0) losses.add(`The file has no place for the ${listed(lost)}`);
  if (Math.max(width, height) > LARGEST_ORIGINAL_SIDE || starts.length > HEADER_STARTS)
    losses.add(
      `Only Return to the Roots opens a map with a side over ${LARGEST_ORIGINAL_SIDE} or more than ${HEADER_STARTS} starts`,
    );
}

/** A stored text may be longer than is safe, and goes back whole. */
function fitText(what: string, text: string, stored: string | undefined, losses: Losses): string {
  if (text === stored) return text;
  const fitted = decodeText(encodeText(text.normalize()).subarray(0, TEXT_LENGTH - 1));
  if (fitted !== text.normalize()) losses.add(`The ${what} becomes "${fitted}"`);
  return fitted;
}

function objectCodes(map: MapData, names: ExportNames, losses: Losses): number[] {
  const kept = keptNames(map.objects, {
    layer: originIn(map, FORMAT)?.layers.objects,
    indexOf: (code) =>
      names.counterparts.find('objects', objectName(Number(code) >> 8, Number(code) & 0xff) ?? code),
  });
  const codes = withCounterparts(kept, map.objects, 'objects', names, losses).map((name, node) =>
    name === undefined ? 0 : kept[node] ? Number(name) : objectCode(name),
  );
  map.starts.forEach((node, player) => {
    if (node === NONE) return;
    if (codes[node]) losses.add('What stands on a start gives way to its mark', 'node');
    codes[node] = (HEADQUARTERS << 8) | player;
  });
  return codes;
}

function resourceCodes(
  map: MapData,
  keptTerrains: ForeignLayer,
  names: ExportNames,
  writing: Writing,
): Uint8Array {
  const lattice = latticeOf(map);
  const stored = originIn(map, FORMAT)?.layers.resources;
  const kept = keptNames(map.resources, {
    layer: stored,
    indexOf: (code) => {
      const deposit = depositOf(Number(code));
      return deposit ? names.counterparts.find('resources', deposit.name) : NONE;
    },
  }).map((code, node) => ((depositOf(Number(code))?.amount ?? 0) === map.amounts[node] ? code : undefined));
  // The game has no defaults, so new ground gets its fish and ground water written out.
  const natural = { terrains: map.terrains, resources: map.resources.slice(), amounts: map.amounts.slice() };
  addNaturalResources(natural, lattice, writing.world);
  const isNewGround = (node: number): boolean =>
    lattice.trianglesAround(node).some((triangle) => keptTerrains[triangle] === undefined);
  for (let node = 0; node < lattice.size; node++) {
    if (map.resources[node] !== NONE || natural.resources[node] === NONE) continue;
    if (isNewGround(node)) kept[node] = undefined;
    else natural.resources[node] = NONE;
  }

  const deposits = withCounterparts(kept, natural.resources, 'resources', names, writing.losses);
  const codes = natural.amounts.map((amount, node) => {
    const name = deposits[node];
    return name === undefined ? 0 : kept[node] ? Number(name) : depositCode({ name, amount });
  });
  const rounded = codes.filter(
    (code, node) => code && map.amounts[node] && depositOf(code)?.amount !== map.amounts[node],
  );
  writing.losses.add('Amounts are rounded: ore has seven levels, fish and water one', 'node', rounded.length);
  return codes;
}
