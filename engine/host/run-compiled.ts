import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { Script } from 'node:vm';
import type { CacheFile } from './cache-file';

interface Bundle {
  /** Settles once it has run what every start runs. */
  started: Promise<unknown>;
}

type Wrapped = (exports: object, require: unknown, file: string, folder: string) => void;

/**
 * Runs a CommonJS bundle in ASCII from the byte code that its last start left, since compiling it takes longer than
 * running it. Gives whether there was such code.
 */
export async function runCompiled(file: string, cache: CacheFile): Promise<boolean> {
  const key = `${process.versions.v8} ${file}`;
  const source = `(function (exports, require, __filename, __dirname) {${readFileSync(file, 'latin1')}\n})`;
  const script = new Script(source, { filename: file, cachedData: cache.read(key) });
  const bundle = {} as Bundle;
  (script.runInThisContext() as Wrapped)(bundle, createRequire(file), file, dirname(file));
  await bundle.started;
  const wasKept = script.cachedDataRejected === false;
  if (!wasKept) cache.keep(key, () => script.createCachedData());
  return wasKept;
}
