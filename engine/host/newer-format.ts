import { InputError } from '../map/input-error';
import { JsonFile } from '../mod/json-file';

/** Tells the file of a newer Waystead, which must stay as it is, from a broken one, which may be set aside. */
export function whyNewer(
  path: string,
  bytes: Uint8Array,
  kind: string,
  known: number,
): InputError | undefined {
  let file: JsonFile | undefined;
  try {
    file = new JsonFile(path, bytes);
    file.refuseNewerFormat(kind, known);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (file) return error;
  }
  return undefined;
}
