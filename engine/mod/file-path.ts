import { InputError } from '../map/input-error';
import { MAX_DEPTH, MAX_PATH_LENGTH } from './package/limits';

const RESERVED_NAME = /^((con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\..*)?|__proto__)$/i;

/** Why a file of a mod cannot have this path on every system, if it cannot. */
export function pathFault(path: string): string | undefined {
  const names = path.split('/');
  if (path.includes('\\')) return 'has a backslash; folders are joined by "/"';
  if (/^(\/|[a-z]:)/i.test(path)) return 'is an absolute path';
  if (names.includes('..')) return 'leads out of the mod’s folder';
  if (path.length > MAX_PATH_LENGTH) return `is longer than ${MAX_PATH_LENGTH} characters`;
  if (names.length > MAX_DEPTH + 1) return `nests folders more than ${MAX_DEPTH} deep`;
  if (/[<>:"|?*\p{Cc}\p{Cf}\uFFFD]/u.test(path))
    return 'has a character that not every system allows, such as : * ? " < > |';
  if (names.some((name) => /(^|[. ])$/.test(name)))
    return 'has a name that is empty, or ends in a dot or a space';
  if (names.some((name) => RESERVED_NAME.test(name))) return 'has a name that some systems reserve';
  return undefined;
}

/** For a new file, which must also not be hidden from the mod. */
export function checkPath(path: string): void {
  const isHidden = path.split('/').some((name) => /^[. ]|^node_modules$/.test(name));
  const fault =
    pathFault(path) ?? (isHidden && 'has a name that starts with a dot or a space, or is "node_modules"');
  if (fault) throw new InputError(path, fault);
}

/** Whether `path` is this file or folder, or lies in it. */
export const isAtOrIn = (path: string, folder: string): boolean =>
  path === folder || path.startsWith(`${folder}/`);

/** As the script `importer` would import `path`. */
export function relativePath(importer: string, path: string): string {
  const [folders, names] = [importer.split('/').slice(0, -1), path.split('/')];
  let shared = 0;
  while (shared < folders.length && shared < names.length - 1 && folders[shared] === names[shared]) shared++;
  return ('../'.repeat(folders.length - shared) || './') + names.slice(shared).join('/');
}
