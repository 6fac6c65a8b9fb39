import { Deserializer, Serializer } from 'node:v8';
import type { Content, ModFiles } from '../../mod/content';
import { isContentFile } from '../../mod/file-kinds';
import { loadContent } from '../../mod/load-content';
import type { CacheFile } from '../cache-file';
import { versionOf } from './versions';

/** An asset is the very file of a mod, so only the mod's number is stored. */
type Stored = Omit<Content, 'assets'> & { assets: [path: string, mod: number][] };

/** The same for the same content files in the same places. */
export function stampOf(mods: ModFiles[]): string {
  const parts = mods.flatMap(({ root, files }) =>
    Object.keys(files)
      .filter(isContentFile)
      .map((path) => `${root}/${path} ${versionOf(files[path])}`),
  );
  return versionOf(new TextEncoder().encode(parts.join('\n')));
}

/** Like `loadContent`, which would be most of a start, but keeps the content that loaded last. */
export function loadThroughCache(cache: CacheFile, mods: ModFiles[], stamp: string): Content {
  // The form in which V8 stores values changes with its version.
  const key = `${process.versions.v8} ${stamp}`;
  const kept = cache.read(key);
  if (kept) return decode(kept, mods);
  const content = loadContent(mods);
  cache.keep(key, () => encode(content, mods));
  return content;
}

function decode(body: Uint8Array, mods: ModFiles[]): Content {
  const reader = new Deserializer(body);
  reader.readHeader();
  const stored = reader.readValue() as Stored;
  const assets = stored.assets.map(([path, mod]) => [path, mods[mod].files[path]] as const);
  return { ...stored, assets: Object.fromEntries(assets) };
}

function encode(content: Content, mods: ModFiles[]): Uint8Array {
  const assets: Stored['assets'] = Object.entries(content.assets).map(([path, bytes]) => [
    path,
    mods.findIndex(({ files }) => files[path] === bytes),
  ]);
  const writer = new Serializer();
  writer.writeHeader();
  writer.writeValue({ ...content, assets } satisfies Stored);
  return writer.releaseBuffer();
}
