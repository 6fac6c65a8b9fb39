import { strToU8 } from 'fflate';
import { InputError } from '../../map/input-error';
import { NONE } from '../../map/lattice';
import { createMap, type MapData, type MapOrigin, type NamedLayer } from '../../map/map-data';
import type { Palette } from '../../map/palette';
import { JsonFile, type JsonPath } from '../../mod/json-file';
import { clearEmptyResources } from '../imported-map';
import { MAX_SEPARATORS } from '../limits';
import type { MapFormat, Reading } from '../map-format';
import { nameCells, translateCells } from '../named-layer';
import { nodeOf, offTheMap } from '../positions';
import {
  NATIVE_ENDING,
  NATIVE_FORMAT,
  type NativeFile,
  type NativeLayer,
  nativeSchema,
} from './native-schema';
import { decodeRows } from './rows';
import { AMOUNT_SYMBOLS, BLANK, HEIGHT_SYMBOLS, MAX_SYMBOL_LENGTH } from './symbols';

const MAX_LEGEND_SIZE = 32_767;

export const nativeFormat: MapFormat = { name: 'Waystead', endings: [NATIVE_ENDING], readFile };

function readFile(bytes: Uint8Array, { file, world }: Reading): MapData {
  checkSeparators(file, bytes);
  const json = new JsonFile(file, bytes);
  const { format } = json.value;
  if (typeof format !== 'number')
    throw json.error(['format'], 'not a Waystead map: it has no "format" number');
  if (format > NATIVE_FORMAT) {
    const reason = `the map has format ${format}, and this Waystead reads up to format ${NATIVE_FORMAT}; update Waystead`;
    throw json.error(['format'], reason);
  }
  return new NativeReader(json, json.check(nativeSchema), world).read();
}

function checkSeparators(file: string, bytes: Uint8Array): void {
  let count = 0;
  for (const separator of new TextEncoder().encode(',\n\r')) {
    for (let at = bytes.indexOf(separator); at >= 0; at = bytes.indexOf(separator, at + 1)) {
      if (++count > MAX_SEPARATORS)
        throw new InputError(
          file,
          `too large for a map: it has more than ${MAX_SEPARATORS} values and lines`,
        );
    }
  }
}

class NativeReader {
  constructor(
    private readonly json: JsonFile,
    private readonly file: NativeFile,
    private readonly palette: Palette,
  ) {}

  read(): MapData {
    const { file } = this;
    if (file.wrapY && file.height % 2 === 1) throw this.#error(['wrapY'], 'wrapping needs an even height');
    const map = createMap(file, 0);
    const { name, author, description, hint, tags, teams, ferryLength } = file;
    map.info = { name, author, description, hint, tags, teams, ferryLength };
    map.starts = file.starts.map((start, index) => (start ? this.#node(['starts', index], start) : NONE));
    map.harbours = file.harbours.map((harbour, index) => this.#node(['harbours', index], harbour));
    map.heights.set(this.#numbers('heights', HEIGHT_SYMBOLS));
    map.amounts.set(this.#numbers('amounts', AMOUNT_SYMBOLS));
    for (const kind of ['terrains', 'objects', 'resources'] as const) {
      const legend = Object.entries(file[kind].legend);
      const cells = this.#legendIndices([kind], file[kind]);
      const table = legend.map(([symbol, id]) => this.#paletteIndex([kind, 'legend', symbol], kind, id));
      translateCells(cells, table, map[kind]);
    }
    clearEmptyResources(map);
    map.animals = file.animals.map((animal, index) => ({
      node: this.#node(['animals', index], animal),
      object: this.#paletteIndex(['animals', index], 'objects', animal[2]),
    }));
    if (file.origin) map.origin = this.#origin(file.origin);
    return map;
  }

  #origin({ format, settings, layers, animals, archive }: NonNullable<NativeFile['origin']>): MapOrigin {
    const named = Object.entries(layers).map(([key, layer]): [string, NamedLayer] => {
      const names = Object.values(layer.legend);
      return [key, nameCells(this.#legendIndices(['origin', 'layers', key], layer), (index) => names[index])];
    });
    return {
      format,
      settings,
      layers: Object.fromEntries(named),
      animals: animals.map((animal, index) => ({
        node: this.#node(['origin', 'animals', index], animal),
        name: animal[2],
      })),
      ...(archive !== undefined && { archive: this.#archive(archive) }),
    };
  }

  #archive(base64: string): Uint8Array {
    try {
      return strToU8(atob(base64), true);
    } catch {
      throw this.#error(['origin', 'archive'], 'not valid base64');
    }
  }

  #numbers(key: 'heights' | 'amounts', symbols: string[]): Int16Array {
    return this.#rows([key], this.file[key], new Map(symbols.map((symbol, value) => [symbol, value])), 1);
  }

  /** Each cell's place in the legend, or NONE. */
  #legendIndices(path: JsonPath, { legend, rows }: NativeLayer): Int16Array {
    const symbols = Object.keys(legend);
    if (symbols.length > MAX_LEGEND_SIZE)
      throw this.#error([...path, 'legend'], `more than ${MAX_LEGEND_SIZE} symbols`);
    const length = symbols.at(0)?.length ?? 1;
    const odd = symbols.find(
      (symbol) =>
        symbol.length !== length ||
        length > MAX_SYMBOL_LENGTH ||
        !/^[!-~]+$/.test(symbol) ||
        symbol.includes(BLANK),
    );
    if (odd !== undefined) {
      const reason = `a legend's symbols all have one length, up to ${MAX_SYMBOL_LENGTH} ASCII characters other than "${BLANK}"`;
      throw this.#error([...path, 'legend', odd], reason);
    }
    const values = new Map(symbols.map((symbol, index) => [symbol, index]));
    const isTerrain = path.at(-1) === 'terrains';
    if (!isTerrain) values.set(BLANK.repeat(length), NONE);
    return this.#rows([...path, 'rows'], rows, values, isTerrain ? 2 : 1);
  }

  #rows(path: JsonPath, texts: string[], values: Map<string, number>, cellsPerNode: number): Int16Array {
    const shape = { rows: this.file.height, columns: this.file.width * cellsPerNode };
    return decodeRows(texts, values, shape, (reason, row) =>
      this.json.error(row === undefined ? path : [...path, row], `${path.join('.')}: ${reason}`),
    );
  }

  // Refusing is safer than leaving it out, which the next save would make final.
  #paletteIndex(path: JsonPath, kind: keyof Palette, id: string): number {
    const index = this.palette[kind].findIndex((entry) => entry.id === id);
    if (index === NONE) throw this.#error(path, `"${id}" is not among the ${kind} of the loaded mods`);
    return index;
  }

  #node(path: JsonPath, [x, y]: [number, number, ...unknown[]]): number {
    const node = nodeOf(this.file, x, y);
    if (node === NONE) throw this.#error(path, offTheMap(this.file, x, y));
    return node;
  }

  #error(path: JsonPath, reason: string): InputError {
    return this.json.error(path, `${path.join('.')}: ${reason}`);
  }
}
