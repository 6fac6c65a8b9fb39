import { applyEdits, type Edit, visit } from 'jsonc-parser';
import { isDataFile } from '../../../engine/mod/file-kinds';
import { isAtOrIn, relativePath } from '../../../engine/mod/file-path';
import type { FileEdits, SourceFile } from '../../../engine/mod/refactor/mod-data';
import { changeStrings, isImport } from '../../../engine/mod/refactor/script-strings';
import { importedPath, resolveImport } from '../../../engine/script/resolve-import';

const TAKES_A_TABLE = ['table', 'cells', 'decide'];
/** An id can be spelt like a folder. */
const LIKE_A_PATH = /[./]/;

/**
 * The texts, by their paths after the move, of the open mod's scripts and data that must change when one of its files
 * or folders moves. What names an override is left alone, and then means the other mod's file again.
 */
export function followMove(files: readonly SourceFile[], from: string, to: string): FileEdits {
  const own = files.filter(({ readOnly }) => !readOnly);
  const placeOf = (path: string): string => (isAtOrIn(path, from) ? to + path.slice(from.length) : path);
  const others = new Set(files.filter(({ readOnly }) => readOnly).map(({ path }) => path));
  const moving = own.map(({ path }) => path).filter((path) => isAtOrIn(path, from) && !others.has(path));
  // A map can be a folder.
  const moved = (path: string): string | undefined =>
    isAtOrIn(path, from) && moving.some((file) => isAtOrIn(file, path)) ? placeOf(path) : undefined;
  const paths = Object.fromEntries(files.map(({ path }) => [path, true]));

  function inScript({ path, text }: SourceFile): string {
    return changeStrings(text, (found) => {
      const { value, holder } = found;
      if (holder?.argument === 0 && TAKES_A_TABLE.includes(holder.name)) {
        const table = moving.find((file) => file.toLowerCase() === `${value.toLowerCase()}.csv`);
        return table && placeOf(table).replace(/\.csv$/i, '');
      }
      const old = isImport(found) ? resolveImport(path, value, paths) : undefined;
      if (old === undefined) return undefined;
      const file = moved(old) ?? old;
      const target = value.endsWith('.ts') ? file : file.replace(/\.ts$/, '');
      if (importedPath(placeOf(path), value) === target) return undefined;
      return value.startsWith('.') ? relativePath(placeOf(path), target) : target;
    });
  }

  function inData({ text }: SourceFile): string {
    const edits: Edit[] = [];
    visit(text, {
      onLiteralValue(value: unknown, offset, length) {
        const path = typeof value === 'string' && LIKE_A_PATH.test(value) && moved(value);
        if (path) edits.push({ offset, length, content: JSON.stringify(path) });
      },
    });
    return applyEdits(text, edits);
  }

  return Object.fromEntries(
    own.flatMap((file) => {
      const text = /\.ts$/i.test(file.path)
        ? inScript(file)
        : isDataFile(file.path)
          ? inData(file)
          : undefined;
      return text === undefined || text === file.text ? [] : [[placeOf(file.path), text]];
    }),
  );
}
