import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { InputError } from '../map/input-error';
import { SHIPPED_MODS_FOLDER } from './install-paths';

/** Follows links as far as the path exists. */
function realPath(path: string): string {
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

/** The files and folders that the page may reach. */
export class FileAccess {
  readonly #allowed: Set<string>;

  constructor(folders: string[]) {
    this.#allowed = new Set([SHIPPED_MODS_FOLDER, ...folders]);
  }

  /** For a path that the user picked. */
  allow(path: string): void {
    this.#allowed.add(path);
  }

  allows(path: string): boolean {
    return [...this.#allowed].some((allowed) => isInside(allowed, path));
  }

  check(path: string): void {
    if (!this.allows(path)) throw new InputError(path, 'is outside the folders that Waystead was opened on');
  }
}
