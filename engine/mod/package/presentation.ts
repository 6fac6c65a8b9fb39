import { InputError } from '../../map/input-error';
import { pngSize } from '../art/png-size';
import type { ModFiles } from '../content';
import type { Manifest } from '../schema/manifest';
import { MAX_README_BYTES, MAX_THUMBNAIL_BYTES, MAX_THUMBNAIL_SIDE } from './limits';

const DEFAULT_FILES = { readme: 'README.md', thumbnail: 'thumbnail.png' };

/** How a mod shows itself in a library or catalogue. */
export interface Presentation {
  /** Markdown. */
  readme: string;
  /** A PNG. */
  thumbnail: Uint8Array | null;
}

/** The file that the manifest names, or else the default one in any letter case. */
export function presentationPath(
  kind: keyof Presentation,
  manifest: Partial<Manifest>,
  paths: string[],
): string {
  const usual = DEFAULT_FILES[kind];
  return manifest[kind] ?? paths.find((path) => path.toLowerCase() === usual.toLowerCase()) ?? usual;
}

export function checkThumbnail(file: string, bytes: Uint8Array): void {
  const size = pngSize(bytes);
  if (!size) throw new InputError(file, 'a thumbnail must be a PNG picture');
  if (Math.max(size.width, size.height) > MAX_THUMBNAIL_SIDE || bytes.length > MAX_THUMBNAIL_BYTES)
    throw new InputError(
      file,
      `a thumbnail may have ${MAX_THUMBNAIL_SIDE} pixels a side, and ${MAX_THUMBNAIL_BYTES / 2 ** 20} MB`,
    );
}

export function readPresentation({ root, files }: ModFiles, manifest: Manifest): Presentation {
  const find = (kind: keyof Presentation): [string, Uint8Array | null] => {
    const path = presentationPath(kind, manifest, Object.keys(files));
    const isThere = Object.hasOwn(files, path);
    if (!isThere && manifest[kind] !== undefined)
      throw new InputError(`${root}/mod.json`, `${kind}: "${path}" is not a file of this mod`);
    return [`${root}/${path}`, isThere ? files[path] : null];
  };
  const [readmeFile, readme] = find('readme');
  if (readme && readme.length > MAX_README_BYTES)
    throw new InputError(readmeFile, `a readme may have ${MAX_README_BYTES / 2 ** 10} kB`);
  const [thumbnailFile, thumbnail] = find('thumbnail');
  if (thumbnail) checkThumbnail(thumbnailFile, thumbnail);
  return { readme: readme ? new TextDecoder().decode(readme) : '', thumbnail };
}

/** The colour of a mod that has no thumbnail: an earthy or leafy one. */
export const hueOf = (id: string): number =>
  20 + [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 160, 0);
