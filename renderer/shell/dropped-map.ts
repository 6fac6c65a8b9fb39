import { checkBytes, checkEntryCount, MAX_MAP_BYTES } from '../../engine/formats/limits';

/** The bytes of a dropped file, or of a `.wmf` folder's files by their paths inside it. */
export async function readDrop(
  drop: File | FileSystemDirectoryEntry,
): Promise<Uint8Array | Record<string, Uint8Array>> {
  let size = 0;
  const bytesOf = async (file: File): Promise<Uint8Array> => {
    size += file.size;
    checkBytes(drop.name, 'holds', size, MAX_MAP_BYTES);
    return new Uint8Array(await file.arrayBuffer());
  };
  if (drop instanceof File) return bytesOf(drop);

  const files: [string, Uint8Array][] = [];
  for await (const entry of filesUnder(drop)) {
    checkEntryCount(drop.name, files.length + 1);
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
