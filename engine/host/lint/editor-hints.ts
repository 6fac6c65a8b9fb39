import { lstat, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Content, ModFiles } from '../../mod/content';
import { jsonSchemas } from '../../mod/hints/json-schemas';
import { modTypings } from '../../mod/hints/typings';
import { writeFileSafely } from '../write-file';

/** All generated files lie here. As a hidden folder it is no part of the mod. */
export const HINTS_FOLDER = '.waystead';

const json = (value: object): string => `${JSON.stringify(value)}\n`;

/** The files that give outside editors the app's help, by path inside the mod. */
export async function hintFiles(
  content: Content,
  { root }: Pick<ModFiles, 'root'>,
): Promise<Record<string, string>> {
  const { API_ENTRY, API_FILES, SCRIPT_COMPILER_OPTIONS } = await import('../../script/api-files');
  const { data, manifest } = jsonSchemas(content);
  const compilerOptions = {
    ...SCRIPT_COMPILER_OPTIONS,
    paths: { waystead: [`./${API_ENTRY}`] },
    // Scripts of all mods share one tree.
    rootDirs: ['..', 'dependencies'],
  };
  const borrowed = Object.entries(content.scripts).filter(([path, { file }]) => file !== `${root}/${path}`);
  const files = {
    ...API_FILES,
    'ids.d.ts': modTypings(content),
    'data.schema.json': json(data),
    'mod.schema.json': json(manifest),
    'tsconfig.json': json({ compilerOptions, files: ['ids.d.ts'], include: ['../**/*.ts'] }),
    ...Object.fromEntries(borrowed.map(([path, { text }]) => [`dependencies/${path}`, text])),
  };
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [`${HINTS_FOLDER}/${name}`, text]));
}

/** Brings the generated files up to date, in a mod that has their folder or a tsconfig.json that asks for it. */
export async function refreshHints(content: Content, mod: ModFiles): Promise<void> {
  const tsconfig = new TextDecoder().decode(mod.files['tsconfig.json']);
  if (
    !tsconfig.includes(`${HINTS_FOLDER}/`) &&
    !(await lstat(join(mod.root, HINTS_FOLDER)).catch(() => null))
  )
    return;
  for (const [path, text] of Object.entries(await hintFiles(content, mod))) {
    if (await passesLink(mod.root, path)) continue;
    const file = join(mod.root, path);
    if ((await readFile(file, 'utf8').catch(() => null)) !== text) await writeFileSafely(file, text);
  }
}

/** A mod from a stranger could lead the writing to any of the user's files. */
async function passesLink(root: string, path: string): Promise<boolean> {
  let reached = root;
  for (const part of path.split('/')) {
    reached = join(reached, part);
    if ((await lstat(reached).catch(() => null))?.isSymbolicLink()) return true;
  }
  return false;
}
