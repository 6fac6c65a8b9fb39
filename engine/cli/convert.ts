import { exportFormatOf, prepareExport } from '../formats/write-map';
import { isInside } from '../host/file-access';
import { writeFileSafely } from '../host/write-file';
import { InputError } from '../map/input-error';
import { type MapOptions, openMap } from './open-map';
import { printable, printResult } from './output';

export interface ConvertOptions extends MapOptions {
  force?: boolean;
  dryRun?: boolean;
}

export async function convert(from: string, to: string, options: ConvertOptions): Promise<void> {
  const format = exportFormatOf(to);
  if (!options.force && !options.dryRun && isInside(from, to))
    throw new InputError(
      to,
      'would write over the map that is being converted; choose another name, or add --force',
    );
  const { map, warnings, content } = await openMap(from, options);
  const { losses, encode } = prepareExport(to, map, content);
  if (!options.json) for (const loss of losses) console.log(printable(`Loss: ${loss}`));
  if (!options.dryRun) await writeFileSafely(to, encode());
  printResult(options, { file: to, losses, warnings }, () => [
    options.dryRun ? `Left ${to} unwritten.` : `Wrote ${to} (${format.name}).`,
  ]);
}
