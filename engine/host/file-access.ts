import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { InputError } from '../map/input-error';
import { SHIPPED_MODS_FOLDER } from './install-paths';

/** Follows links as far as the path exists. */
export function realPath(path: string): string {
  const parent = dirname(path);
  if (existsSync(path)) return realpathSync(path);
  return parent === path ? path : join(realPath(parent), basename(path));
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(realPath(resolve(folder)), realPath(resolve(path)));
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

export const isShipped = (path: string): boolean => isInside(SHIPPED_MODS_FOLDER, path);

export function refuseShipped(path: string): void {
  if (isShipped(path))
    throw new InputError(path, 'is part of Waystead, which is never changed; save it somewhere else');
}

/** The system takes a `..` after the link before it, and `resolve` takes it first, so the two would disagree. */
const isPlain = (path: string): boolean =>
  isAbsolute(path) && !path.includes('\0') && !path.split(/[\\/]/).includes('..');

/** The files and folders that the page may reach. */
export class FileAccess {
  readonly #picked = new Set<string>();

  constructor(
    private readonly folders: string[],
    /** Out of reach wherever it lies, since it holds code that the host runs. */
    private readonly cache: string,
  ) {}

  /** For a path that the user picked. */
  allow(path: string): void {
    this.#picked.add(path);
  }

  allows(path: string): boolean {
    const allowed = [SHIPPED_MODS_FOLDER, ...this.folders, ...this.#picked];
    return isPlain(path) && allowed.some((place) => isInside(place, path)) && !isInside(this.cache, path);
  }

  check(path: string): void {
    if (!this.allows(path)) throw new InputError(path, 'is outside the folders that Waystead was opened on');
  }

  /** For writing to `path`, which is the checked path `asked` with the ending that it lacked. */
  checkCompleted(asked: string, path: string): void {
    if (path === asked) return;
    // A folder's name with an ending lies outside that folder.
    const isPickedFile =
      this.#picked.has(asked) && !statSync(asked, { throwIfNoEntry: false })?.isDirectory();
    if (!isPickedFile || dirname(path) !== dirname(asked)) this.check(path);
    // Nobody was asked about replacing a file of this name.
    if (existsSync(path))
      throw new InputError(path, 'exists already; to replace it, save under its whole name');
  }
}
