import { structuredPatch } from 'diff';
import { sameBytes } from '../../util/collections';
import type { ModFiles } from '../content';
import { isTextFile } from './package-files';

const MAX_EDITS = 2000;
const MAX_LINE_LENGTH = 300;

export interface FileChange {
  path: string;
  kind: 'added' | 'changed' | 'removed';
}

export function changesBetween({ files: before }: ModFiles, { files: after }: ModFiles): FileChange[] {
  return Object.keys({ ...before, ...after })
    .sort()
    .flatMap((path): FileChange[] => {
      if (!Object.hasOwn(before, path)) return [{ path, kind: 'added' }];
      if (!Object.hasOwn(after, path)) return [{ path, kind: 'removed' }];
      return sameBytes(before[path], after[path]) ? [] : [{ path, kind: 'changed' }];
    });
}

/** The lines of a unified diff. Null for a file that is no text, or has changed too much. */
export function diffOf(path: string, before: ModFiles, after: ModFiles): string[] | null {
  if (!isTextFile(path)) return null;
  const [old, now] = [before, after].map(({ files }) => new TextDecoder().decode(files[path]));
  const patch = structuredPatch(path, path, old, now, '', '', { context: 2, maxEditLength: MAX_EDITS });
  if (!patch) return null;
  return patch.hunks
    .flatMap(({ newStart, lines }) => [`@ line ${newStart}`, ...lines])
    .filter((line) => !line.startsWith('\\'))
    .map((line) => line.slice(0, MAX_LINE_LENGTH));
}
