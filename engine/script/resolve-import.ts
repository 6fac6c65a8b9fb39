/** The path that an import leads to, before any ending is added. */
export function importedPath(importer: string, specifier: string): string {
  const folders = specifier.startsWith('.') ? importer.split('/').slice(0, -1) : [];
  for (const part of specifier.split('/')) {
    if (part === '..') folders.pop();
    else if (part !== '.' && part !== '') folders.push(part);
  }
  return folders.join('/');
}

/** The script that an import means, if there is one. All mods' scripts share one tree. */
export function resolveImport(importer: string, specifier: string, scripts: object): string | undefined {
  const path = importedPath(importer, specifier);
  return [path, `${path}.ts`].find((candidate) => Object.hasOwn(scripts, candidate));
}
