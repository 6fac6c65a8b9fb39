import { InputError } from '../map/input-error';

/** The first line at which bytes are not UTF-8 text, as in a file saved as UTF-16 or in a Windows code page. */
export function lineNotUtf8(bytes: Uint8Array, decoded: string): number | undefined {
  const stray = decoded.search(/[\0\uFFFD]/);
  if (stray < 0) return undefined;
  try {
    // The mark of a lost character may itself have been saved as UTF-8.
    if (!new TextDecoder('utf-8', { fatal: true }).decode(bytes).includes('\0')) return undefined;
  } catch {
    // It is not.
  }
  return decoded.slice(0, stray).split(/\r\n?|\n/).length;
}

export const NOT_UTF8 = 'not UTF-8 text; save it as UTF-8';

/** With its byte order mark. A sheet in a Windows code page loads, but writing it back would destroy its accents. */
export function textToEdit(file: string, bytes: Uint8Array): string {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  const line = lineNotUtf8(bytes, text);
  if (line !== undefined) throw new InputError(file, NOT_UTF8, line);
  return text;
}
