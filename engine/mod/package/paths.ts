import { InputError } from '../../map/input-error';
import { pathFault } from '../file-path';
import { MAX_PATH_LENGTH } from './limits';

export const PACKAGE_ENDING = '.wsmod';

export const isPackageName = (name: string): boolean => name.toLowerCase().endsWith(PACKAGE_ENDING);

export const packageName = ({ id, version }: { id: string; version: string }): string =>
  `${id}-${version}${PACKAGE_ENDING}`;

const LITTER_NAME = /^(\..*|#.*#|~\$.*|node_modules|__macosx|thumbs\.db|ehthumbs\.db|desktop\.ini)$/i;
const LITTER_FILE =
  /(~|\.(bak|tmp|temp|swp|swo|orig|rej|blend\d|code-workspace|wsmod|d\.ts))$|^[tj]sconfig\.json$/i;

/** Hidden files, what editors and systems leave behind, generated hints for editors, and earlier packages. */
export const isLitter = (path: string): boolean =>
  LITTER_FILE.test(path) || path.split('/').some((name) => LITTER_NAME.test(name));

/** Refuses paths that would not unpack to the same tree, inside one folder, on every system. A folder's ends in "/". */
export function checkPaths(file: string, paths: string[]): void {
  const seen = new Map<string, string>();
  for (const path of paths) {
    const fail = (reason: string): InputError =>
      new InputError(file, `"${path.slice(0, MAX_PATH_LENGTH)}" ${reason}`);
    const fault = pathFault(path.replace(/(?<=.)\/$/, ''));
    if (fault) throw fail(fault);
    let start = '';
    for (const part of path.split(/(?<=\/)/)) {
      start += part;
      const key = start.replace(/\/$/, '').normalize('NFD').toUpperCase().toLowerCase();
      const twin = seen.get(key);
      if (twin === start && !start.endsWith('/')) throw fail('is there twice');
      if (twin !== undefined && twin !== start)
        throw fail(`and "${twin}" are the same name on systems that ignore case and Unicode form`);
      seen.set(key, start);
    }
  }
}
