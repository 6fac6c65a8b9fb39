import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Deserializer, Serializer } from 'node:v8';
import type { Content, ModFiles } from '../../mod/content';
import { loadContent } from '../../mod/load-content';
import { writeFileSafely } from '../write-file';

const SEAL_BYTES = 32;

/** An asset is the very file of a mod, so only the mod's number is stored. */
type Stored = Omit<Content, 'assets'> & { assets: [path: string, mod: number][] };

/** The content that loaded last, kept in a file. Parsing and checking it again would be most of the host's start. */
export class ContentCache {
  /** Resolves when the file is up to date, or has failed to be. */
  written: Promise<void> = Promise.resolve();

  constructor(
    private readonly file: string,
    /** Differs for every version of the code. */
    private readonly build: string,
  ) {}

  /** `stamp` is the same for the same content files in the same places. */
  load(mods: ModFiles[], stamp: string): Content {
    const kept = this.#read(mods, stamp);
    if (kept) return kept;
    const content = loadContent(mods);
    // After the page has had its answer. Without the file, the next start is only slower.
    this.written = this.written
      .then(() => new Promise(setImmediate))
      .then(() => this.#write(content, mods, stamp))
      .catch(() => {});
    return content;
  }

  /** Other mods, other code and a damaged file all break it. */
  #seal(stamp: string, body: Uint8Array): Buffer {
    return createHash('sha256').update(`${this.build} ${stamp}`).update(body).digest();
  }

  #read(mods: ModFiles[], stamp: string): Content | undefined {
    try {
      const bytes = readFileSync(this.file);
      const body = bytes.subarray(SEAL_BYTES);
      if (!this.#seal(stamp, body).equals(bytes.subarray(0, SEAL_BYTES))) return undefined;
      const reader = new Deserializer(body);
      reader.readHeader();
      const stored = reader.readValue() as Stored;
      const assets = stored.assets.map(([path, mod]) => [path, mods[mod].files[path]] as const);
      return { ...stored, assets: Object.fromEntries(assets) };
    } catch {
      return undefined;
    }
  }

  #write(content: Content, mods: ModFiles[], stamp: string): Promise<void> {
    const assets: Stored['assets'] = Object.entries(content.assets).map(([path, bytes]) => [
      path,
      mods.findIndex(({ files }) => files[path] === bytes),
    ]);
    const writer = new Serializer();
    writer.writeHeader();
    writer.writeValue({ ...content, assets } satisfies Stored);
    const body = writer.releaseBuffer();
    return writeFileSafely(this.file, Buffer.concat([this.#seal(stamp, body), body]));
  }
}
