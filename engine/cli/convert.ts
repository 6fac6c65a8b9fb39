import { NATIVE_ENDING } from '../formats/native/native-schema';
import { isNativeName, writeMapFile } from '../host/map-files';
import { InputError } from '../map/input-error';
import { type MapOptions, openMap } from './open-map';
import { printResult } from './output';

export async function convert(from: string, to: string, options: MapOptions): Promise<void> {
  if (!isNativeName(to))
    throw new InputError(to, `cannot write this kind of file: the name must end in ${NATIVE_ENDING}`);
  const { map, warnings, content } = await openMap(from, options);
  await writeMapFile(to, map, content);
  // The native file holds all that a reader gives.
  printResult(options, { file: to, losses: [], warnings }, () => [
    `Wrote ${to} (${map.width}×${map.height}).`,
  ]);
}
