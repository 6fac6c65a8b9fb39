import { join } from 'node:path';
import { PACKAGE_ENDING } from '../../mod/package/paths';
import { ignoreBadInput } from '../file-errors';
import { writeFileSafely } from '../write-file';
import { type Package, readPackage } from './wsmod';

const fileOf = (home: string, id: string): string => join(home, 'last-packed', `${id}-last${PACKAGE_ENDING}`);

/** The package that was last made of a mod, by the app or by `pack`. */
export async function lastPackageOf(home: string, id: string): Promise<Package | null> {
  return (await readPackage(fileOf(home, id)).catch(ignoreBadInput)) ?? null;
}

export const rememberPackage = (home: string, { manifest, bytes }: Package): Promise<void> =>
  writeFileSafely(fileOf(home, manifest.id), bytes);
