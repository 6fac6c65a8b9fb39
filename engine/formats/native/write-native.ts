import { strFromU8 } from 'fflate';
import { NONE } from '../../map/lattice';
import type { MapData, MapOrigin, NamedLayer } from '../../map/map-data';
import type { Palette } from '../../map/palette';
import { isJsonObject } from '../../mod/json-file';
import { nameCells } from '../named-layer';
import { positionOf } from '../positions';
import { NATIVE_FORMAT, type NativeFile, type NativeLayer } from './native-schema';
import { encodeRows } from './rows';
import { AMOUNT_SYMBOLS, chooseSymbols, HEIGHT_SYMBOLS } from './symbols';

/** The text of a `NAME.map.json`. The same map always gives the same text, in whatever order mods load. */
export function writeNativeMap(map: MapData, palette: Palette): string {
  const { name, author, description, hint, tags, teams, ferryLength } = map.info;
  const { width, height, wrapX, wrapY } = map;
  const layer = (kind: keyof Palette): NativeLayer =>
    encodeLayer(
      nameCells(map[kind], (index) => palette[kind][index].id),
      height,
    );
  const file: NativeFile = {
    format: NATIVE_FORMAT,
    ...{ name, author, description, hint, tags, teams, ferryLength, width, height, wrapX, wrapY },
    starts: map.starts.map((node) => (node === NONE ? null : positionOf(map, node))),
    harbours: map.harbours.map((node) => positionOf(map, node)),
    heights: encodeRows(map.heights, HEIGHT_SYMBOLS, height),
    terrains: layer('terrains'),
    objects: layer('objects'),
    resources: layer('resources'),
    amounts: encodeRows(map.amounts, AMOUNT_SYMBOLS, height),
    animals: map.animals.map(({ node, object }) => [...positionOf(map, node), palette.objects[object].id]),
    origin: map.origin && encodeOrigin(map, map.origin),
  };
  return `${layOut(file, '')}\n`;
}

function encodeLayer(layer: NamedLayer, rows: number): NativeLayer {
  const symbols = chooseSymbols(layer);
  return {
    legend: Object.fromEntries(symbols.map((symbol, index) => [symbol, layer.names[index]])),
    rows: encodeRows(layer.cells, symbols, rows),
  };
}

function encodeOrigin(
  map: MapData,
  { format, settings, layers, animals, archive }: MapOrigin,
): NativeFile['origin'] {
  return {
    format,
    settings,
    layers: Object.fromEntries(
      Object.entries(layers).map(([key, layer]) => [key, encodeLayer(layer, map.height)]),
    ),
    animals: animals.map(({ node, name }) => [...positionOf(map, node), name]),
    archive: archive && btoa(strFromU8(archive, true)),
  };
}

/** JSON with one line for each field and each item of a list, so that a row or an animal is a line. */
function layOut(value: unknown, indent: string): string {
  const inner = `${indent}  `;
  const block = (open: string, lines: string[], close: string): string =>
    lines.length === 0 ? open + close : `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}`;
  if (Array.isArray(value))
    return block(
      '[',
      value.map((item) => JSON.stringify(item)),
      ']',
    );
  if (!isJsonObject(value)) return JSON.stringify(value);
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return block(
    '{',
    fields.map(([key, field]) => `${JSON.stringify(key)}: ${layOut(field, inner)}`),
    '}',
  );
}
