import { InputError } from '../map/input-error';
import type { MapData } from '../map/map-data';
import { type ExportFormat, type ExportWorld, Losses } from './export/writing';
import { NATIVE_ENDING } from './native/native-schema';
import { writeNativeMap } from './native/write-native';
import { pictureExport } from './picture/write-picture';
import { settlers2Export } from './settlers2/write-settlers2';
import { widelandsExport } from './widelands/write-widelands';

export interface PreparedExport {
  /** What the file cannot hold, and what had to change. */
  losses: string[];
  encode: () => Uint8Array;
}

const nativeExport: ExportFormat = {
  name: 'Waystead',
  endings: [NATIVE_ENDING],
  prepare: (map, writing) => () => new TextEncoder().encode(writeNativeMap(map, writing.world)),
};

const EXPORT_FORMATS = [nativeExport, widelandsExport, settlers2Export, pictureExport];

/** The format that a path's ending names, in any letter case. */
export function exportFormatOf(file: string): ExportFormat {
  const name = file.toLowerCase();
  const format = EXPORT_FORMATS.find(({ endings }) => endings.some((ending) => name.endsWith(ending)));
  if (format) return format;
  const endings = EXPORT_FORMATS.flatMap((known) => known.endings).join(', ');
  throw new InputError(file, `cannot write this kind of file: the name must end in one of ${endings}`);
}

/** Leaves the map as it is. The same map always gives the same bytes. */
export function prepareExport(file: string, map: MapData, world: ExportWorld): PreparedExport {
  const losses = new Losses();
  const encode = exportFormatOf(file).prepare(map, { file, world, losses });
  return { losses: losses.list(), encode };
}
