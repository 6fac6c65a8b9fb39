import { InputError } from '../../map/input-error';
import type { ModFiles } from '../content';
import { isDataFile, isScriptOrTable } from '../file-kinds';
import { MAX_SOURCE_BYTES } from './limits';
import { checkPaths, isLitter } from './paths';

const TEXT_FILE = /\.(json|csv|ts|md|txt|gltf)$|^licen[cs]e$/i;
const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];
const [CR, LF] = [13, 10];

export const isTextFile = (path: string): boolean => TEXT_FILE.test(path);

/** A checkout on Windows must give the same package. This works on bytes, so that it harms no encoding. */
function plainText(bytes: Uint8Array): Uint8Array {
  const hasMark = BYTE_ORDER_MARK.every((byte, at) => bytes[at] === byte);
  const text = bytes.subarray(hasMark ? BYTE_ORDER_MARK.length : 0);
  return text.includes(CR) ? text.filter((byte, at) => byte !== CR || text[at + 1] !== LF) : text;
}

export function checkSourceSize(root: string, path: string, size: number): void {
  if (size > MAX_SOURCE_BYTES && (path === 'mod.json' || isDataFile(path) || isScriptOrTable(path)))
    throw new InputError(
      `${root}/${path}`,
      `a data file, table or script may have ${MAX_SOURCE_BYTES / 2 ** 20} MB`,
    );
}

/** A mod as its package holds it. */
export function packageFiles({ root, files }: ModFiles): ModFiles {
  const kept = Object.entries(files)
    .filter(([path]) => !isLitter(path))
    .map(([path, bytes]) => [path.normalize('NFC'), isTextFile(path) ? plainText(bytes) : bytes] as const)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  checkPaths(
    root,
    kept.map(([path]) => path),
  );
  for (const [path, bytes] of kept) checkSourceSize(root, path, bytes.length);
  return { root, files: Object.fromEntries(kept) };
}
