import { type ParseError, parseTree } from 'jsonc-parser';
import { InputError } from '../map/input-error';
import type { JsonPath } from './json-file';
import { lineAt, setJson } from './refactor/set-json';

/**
 * Sets one value of a file of JSON with comments, and leaves the rest as it is. Missing parents are made, an index
 * past the end or of -1 appends, and `undefined` removes. A broken file is refused.
 */
export function editJson(file: string, text: string, path: JsonPath, value: unknown): string {
  if (text.trim() === '') return editJson(file, text.includes('\r\n') ? '{}\r\n' : '{}\n', path, value);
  const errors: ParseError[] = [];
  if (!parseTree(text, errors, { allowTrailingComma: true }) || errors.length > 0) {
    const line = lineAt(text, errors.at(0)?.offset ?? text.length);
    throw new InputError(file, 'is not valid JSON; mend it as text first', line);
  }
  return setJson(
    text,
    path.map((step) => (step === -1 ? Number.MAX_SAFE_INTEGER : step)),
    value,
  );
}
