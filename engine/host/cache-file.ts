import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLE_FOLDER, cacheFolder } from './install-paths';
import { writeFileSafely } from './write-file';

const SEAL_BYTES = 32;

/** Keeps one thing that only saves time. Nothing here fails: without the file, the next start is just slower. */
export class CacheFile {
  /** Resolves when the file is up to date, or has failed to be. */
  written: Promise<void> = Promise.resolve();

  constructor(
    private readonly path: string,
    /** Differs for every version of the code. */
    private readonly build: string,
  ) {}

  /** In a Waystead folder, for the build that is running. */
  static of(home: string, name: string): CacheFile {
    const build = readFileSync(join(BUNDLE_FOLDER, 'code.sha256'), 'utf8');
    return new CacheFile(join(cacheFolder(home), name), build);
  }

  read(key: string): Buffer | undefined {
    try {
      const bytes = readFileSync(this.path);
      const body = bytes.subarray(SEAL_BYTES);
      return this.#seal(key, body).equals(bytes.subarray(0, SEAL_BYTES)) ? body : undefined;
    } catch {
      return undefined;
    }
  }

  /** Once the work in hand is done. */
  keep(key: string, makeBody: () => Uint8Array): void {
    this.written = this.written
      .then(() => new Promise(setImmediate))
      .then(makeBody)
      .then((body) => writeFileSafely(this.path, Buffer.concat([this.#seal(key, body), body])))
      .catch(() => {});
  }

  /** Another key, other code and a damaged file all break it. */
  #seal(key: string, body: Uint8Array): Buffer {
    return createHash('sha256').update(`${this.build} ${key}`).update(body).digest();
  }
}
