export interface TreeRow<File> {
  /** `ROOT/PATH`, or the root alone for a mod. */
  key: string;
  root: string;
  /** Empty for a mod. */
  path: string;
  name: string;
  depth: number;
  file?: File;
  /** Undefined for a file. */
  isExpanded?: boolean;
}

interface Folder<File> {
  folders: Map<string, Folder<File>>;
  files: File[];
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** The visible rows of one mod: folders first, each by name. */
export function treeRows<File extends { path: string; name: string }>(
  { root, name }: { root: string; name: string },
  files: File[],
  emptyFolders: string[],
  isExpanded: (key: string) => boolean,
): TreeRow<File>[] {
  const top: Folder<File> = { folders: new Map(), files: [] };
  const folderAt = (parts: string[]): Folder<File> =>
    parts.reduce((parent, part) => {
      const folder = parent.folders.get(part) ?? { folders: new Map(), files: [] };
      parent.folders.set(part, folder);
      return folder;
    }, top);
  for (const path of emptyFolders) folderAt(path.split('/'));
  for (const file of files) folderAt(file.path.split('/').slice(0, -1)).files.push(file);

  const rowsOf = (folder: Folder<File>, parts: string[]): TreeRow<File>[] => {
    const [key, depth] = [[root, ...parts].join('/'), parts.length];
    const head = {
      key,
      root,
      path: parts.join('/'),
      name: parts.at(-1) ?? name,
      depth,
      isExpanded: isExpanded(key),
    };
    if (!head.isExpanded) return [head];
    const folders = [...folder.folders].sort(([a], [b]) => byName(a, b));
    const leaves = folder.files.toSorted((a, b) => byName(a.name, b.name));
    return [
      head,
      ...folders.flatMap(([part, inner]) => rowsOf(inner, [...parts, part])),
      ...leaves.map((file) => ({
        key: `${root}/${file.path}`,
        root,
        path: file.path,
        name: file.name,
        depth: depth + 1,
        file,
      })),
    ];
  };
  return rowsOf(top, []);
}
