import { counted } from '../../util/words';
import type { ModFiles } from '../content';
import { isDataFile } from '../file-kinds';
import { isJsonObject, JsonFile } from '../json-file';

const SECTIONS = {
  campaigns: 'campaign',
  scenarios: 'scenario',
  tribes: 'tribe',
  ais: 'AI',
  buildings: 'building',
  wares: 'ware',
  terrains: 'terrain',
};
const FILES = { map: /\.map\.json$/i, script: /\.ts$/i, table: /\.csv$/i };

/** What a mod adds or changes, such as "2 scenarios". Throws if a data file is not JSON. */
export function holdingsOf({ root, files }: ModFiles): string[] {
  const paths = Object.keys(files);
  const data = paths.filter(isDataFile).map((path) => new JsonFile(`${root}/${path}`, files[path]).value);
  const idsIn = (section: string): string[] =>
    data.flatMap(({ [section]: entries }) => (isJsonObject(entries) ? Object.keys(entries) : []));
  return [
    ...Object.entries(SECTIONS).map(([section, noun]) => [new Set(idsIn(section)).size, noun] as const),
    ...Object.entries(FILES).map(
      ([noun, kind]) => [paths.filter((path) => kind.test(path)).length, noun] as const,
    ),
  ].flatMap(([count, noun]) => (count === 0 ? [] : counted(count, noun)));
}
