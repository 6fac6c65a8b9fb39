import { createHash } from 'node:crypto';
import { zipSync } from 'fflate';
import { ByteReader } from '../../formats/byte-reader';
import { checkBytes } from '../../formats/limits';
import { readDirectory, unpack, type ZipEntry } from '../../formats/unzip';
import { InputError } from '../../map/input-error';
import type { ModFiles } from '../../mod/content';
import { readManifest } from '../../mod/mod-order';
import { MAX_BYTES } from '../../mod/package/limits';
import { checkSourceSize, packageFiles } from '../../mod/package/package-files';
import { checkPaths, isLitter } from '../../mod/package/paths';
import { type Presentation, readPresentation } from '../../mod/package/presentation';
import type { Manifest } from '../../mod/schema/manifest';
import { readBytes } from '../read-folder';

const ALREADY_PACKED = /\.(png|jpe?g|webp|ogg|mp3|gz|zip)$/i;

/** A `.wsmod` that has passed every guard. It is only ever unpacked into memory. */
export interface Package extends Presentation {
  mod: ModFiles;
  manifest: Manifest;
  bytes: Uint8Array;
  sha256: string;
}

export const sha256Of = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

export function writePackage(source: ModFiles): Package {
  const mod = packageFiles(source);
  const manifest = readManifest(mod);
  const presentation = readPresentation(mod, manifest);
  const entries = Object.entries(mod.files).map(([path, bytes]): [string, [Uint8Array, { level: 0 | 6 }]] => [
    path,
    [bytes, { level: ALREADY_PACKED.test(path) ? 0 : 6 }],
  ]);
  // A zip holds local time, so this local date is written the same in every zone.
  const bytes = zipSync(Object.fromEntries(entries), { mtime: new Date(2000, 0, 1, 12) });
  checkBytes(mod.root, 'its package would have', bytes.length, MAX_BYTES);
  return { mod, manifest, ...presentation, bytes, sha256: sha256Of(bytes) };
}

export function openPackage(root: string, bytes: Uint8Array): Package {
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b) throw new InputError(root, 'not a package: a .wsmod is a zip');
  const zip = new ByteReader(root, bytes);
  const entries = readDirectory(zip);
  const sizeOf = ({ size, packedSize }: ZipEntry): number => Math.max(size, packedSize);
  const total = entries.reduce((sum, entry) => sum + sizeOf(entry), 0);
  checkBytes(root, 'it unpacks to', total, MAX_BYTES);
  const modOf = (chosen: ZipEntry[]): ModFiles => {
    for (const entry of chosen) checkSourceSize(root, entry.name, sizeOf(entry));
    return { root, files: Object.fromEntries(chosen.map((entry) => [entry.name, unpack(zip, entry)])) };
  };
  const manifests = entries.filter(({ name }) => name === 'mod.json');
  if (manifests.length === 0 && entries.some(({ name }) => name.endsWith('/mod.json')))
    throw new InputError(
      root,
      'its mod.json is in a folder, not at the top; unzip it, and use "waystead pack"',
    );
  // First, since a newer format may have other rules.
  const manifest = readManifest(modOf(manifests));
  checkPaths(
    root,
    entries.map(({ name }) => name),
  );
  const special = entries.find(({ isSpecial }) => isSpecial);
  if (special) throw new InputError(root, `"${special.name}" is a link or a device`);
  const mod = modOf(entries.filter(({ name }) => !name.endsWith('/') && !isLitter(name)));
  return { mod, manifest, ...readPresentation(mod, manifest), bytes, sha256: sha256Of(bytes) };
}

export const readPackage = async (file: string): Promise<Package> => openPackage(file, await readBytes(file));
