import { readFile } from 'node:fs/promises';
import { setFlagsFromString } from 'node:v8';
import { QUICKJS_FILE } from './install-paths';

/** The script sandbox's WebAssembly. Compile it once, and pass it to every match. */
export async function compileQuickJs(): Promise<WebAssembly.Module> {
  // V8 would leave most of the interpreter's helpers unoptimised for the first several games.
  setFlagsFromString('--wasm-tiering-budget=200000');
  return WebAssembly.compile(await readFile(QUICKJS_FILE));
}
