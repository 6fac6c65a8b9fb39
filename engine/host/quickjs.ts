import { readFile } from 'node:fs/promises';
import { QUICKJS_FILE } from './install-paths';

/** The script sandbox's WebAssembly. Compile it once, and pass it to every match. */
export async function compileQuickJs(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await readFile(QUICKJS_FILE));
}
