import { InputError } from '../../map/input-error';
import { MAX_DEPTH, MAX_PATH_LENGTH } from './limits';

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

const RESERVED_NAME = /^((con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\..*)?|__proto__)$/i;

function faultOf(path: string): string | undefined {
  const names = path.split('/');
  if (path.includes('\\')) return 'has a backslash; folders are joined by "/"';
  if (/^(\/|[a-z]:)/i.test(path)) return 'is an absolute path';
  if (names.includes('..')) return 'leads out of the mod’s folder';
  if (path.length > MAX_PATH_LENGTH) return `is longer than ${MAX_PATH_LENGTH} characters`;
  if (names.length > MAX_DEPTH + 1) return `nests folders more than ${MAX_DEPTH} deep`;
  if (/[<>:"|?*\p{Cc}\p{Cf}\uFFFD]/u.test(path)) return 'has a character that not every system allows';
  if (names.some((name) => /(^|[. ])$/.test(name)))
    return 'has a name that is empty, or ends in a dot or a space';
  if (names.some((name) => RESERVED_NAME.test(name))) return 'has a name that some systems reserve';
  return undefined;
}

/** Refuses paths that would not unpack to the same tree, inside one folder, on every system. A folder's ends in "/". */
export function checkPaths(file: string, paths: string[]): void {
  const seen = new Map<string, string>();
  for (const path of paths) {
    const fail = (reason: string): InputError =>
      new InputError(file, `"${path.slice(0, MAX_PATH_LENGTH)}" ${reason}`);
    const fault = faultOf(path.replace(/(?<=.)\/$/, ''));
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
