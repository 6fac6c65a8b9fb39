import { InputError } from '../map/input-error';

const MAX_DEPTH = 16;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** Why a new file of a mod cannot have this path on every system, if it cannot. */
export function pathFault(path: string): string | undefined {
  const parts = path.split('/');
  if (parts.length > MAX_DEPTH) return `folders nest at most ${MAX_DEPTH} deep`;
  if (parts.includes('')) return 'a name cannot be empty';
  if (/[\\:*?"<>|\p{Cc}]/u.test(path)) return 'a name cannot hold any of \\ : * ? " < > |';
  if (parts.some((part) => /^[. ]|[. ]$/.test(part)))
    return 'a name cannot start or end with a dot or a space';
  const reserved = parts.find((part) => RESERVED_ON_WINDOWS.test(part) || part === 'node_modules');
  return reserved && `the name "${reserved}" is reserved`;
}

export function checkPath(path: string): void {
  const fault = pathFault(path);
  if (fault) throw new InputError(path, fault);
}

/** Whether `path` is this file or folder, or lies in it. */
export const isAtOrIn = (path: string, folder: string): boolean =>
  path === folder || path.startsWith(`${folder}/`);
