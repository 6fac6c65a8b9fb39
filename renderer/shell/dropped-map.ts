import { InputError } from '../../engine/map/input-error';

/** Far above any real map, and low enough to refuse a wrong folder or a film at once. */
const MAX_FILES = 2000;
const MAX_MEGABYTES = 100;

/** The bytes of a dropped file, or of a `.wmf` folder's files by their paths inside it. */
export async function readDrop(
  drop: File | FileSystemDirectoryEntry,
): Promise<Uint8Array | Record<string, Uint8Array>> {
  let room = MAX_MEGABYTES * 2 ** 20;
  const bytesOf = async (file: File): Promise<Uint8Array> => {
    room -= file.size;
    if (room < 0) throw new InputError(drop.name, `over ${MAX_MEGABYTES} MB is too large for a map`);
    return new Uint8Array(await file.arrayBuffer());
  };
  if (drop instanceof File) return bytesOf(drop);

  const files: [string, Uint8Array][] = [];
  for await (const entry of filesUnder(drop)) {
    if (files.length === MAX_FILES)
      throw new InputError(drop.name, `over ${MAX_FILES} files are too many for a map`);
    const file = await new Promise<File>((resolve, reject) => entry.file(resolve, reject));
    files.push([entry.fullPath.slice(drop.fullPath.length + 1), await bytesOf(file)]);
  }
  return Object.fromEntries(files);
}

async function* filesUnder(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemFileEntry> {
  const reader = folder.createReader();
  const nextBatch = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    for (const entry of batch) {
      if (entry.isDirectory) yield* filesUnder(entry as FileSystemDirectoryEntry);
      else yield entry as FileSystemFileEntry;
    }
  }
}
