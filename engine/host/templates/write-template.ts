import { readdir } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../../map/input-error';
import { loadContent } from '../../mod/load-content';
import { readManifest } from '../../mod/mod-order';
import type { TemplateName } from '../../mod/templates';
import { onFile } from '../file-errors';
import { SHIPPED_MODS_FOLDER } from '../install-paths';
import { hintFiles, HINTS_FOLDER } from '../lint/editor-hints';
import { readFolder } from '../read-folder';
import { readShippedMods } from '../shipped-mods';
import { writeFileSafely } from '../write-file';

const TEMPLATES_FOLDER = join(SHIPPED_MODS_FOLDER, 'templates');
/** Leaves room for what follows it in an id. */
const MAX_ID_LENGTH = 32;
const MAX_NAME_LENGTH = 100;
/** What a folder may hold and still count as empty. */
const HARMLESS = /^(\.git|\.DS_Store|Thumbs\.db|desktop\.ini)$/i;

/** Makes a new mod in an empty folder, and gives the paths of its files. Its id and name default to the folder's. */
export async function writeTemplate(
  folder: string,
  template: TemplateName,
  name?: string,
): Promise<string[]> {
  await refuseUnlessEmpty(folder);
  const shipped = await readShippedMods();
  const title = titleOf(name ?? basename(resolve(folder)));
  const taken = shipped.map((mod) => readManifest(mod).id);
  const id = idOf(title, taken);
  const texts: Record<string, string> = {
    'tsconfig.json': `// Gives editors the script API and the loaded ids. "waystead lint" keeps ${HINTS_FOLDER}/ up to date.\n{ "extends": "./${HINTS_FOLDER}/tsconfig.json" }\n`,
    '.gitignore': `${HINTS_FOLDER}/\n`,
  };
  for (const [path, bytes] of Object.entries(await readFolder(join(TEMPLATES_FOLDER, template)))) {
    // The templates are working mods, under these stand-in names.
    const rename = (text: string): string =>
      text.replace(
        /my-mod|my_mod|My Mod/g,
        (found) => ({ 'my-mod': id, my_mod: id.replaceAll('-', '_') })[found] ?? title,
      );
    texts[rename(path)] = rename(new TextDecoder().decode(bytes));
  }
  const encoded = Object.entries(texts).map(
    ([path, text]) => [path, new TextEncoder().encode(text)] as const,
  );
  const mod = { root: folder, files: Object.fromEntries(encoded) };
  const files = { ...texts, ...(await hintFiles(loadContent([...shipped, mod]), mod)) };
  for (const [path, text] of Object.entries(files)) await writeFileSafely(join(folder, path), text);
  return Object.keys(files).sort();
}

async function refuseUnlessEmpty(folder: string): Promise<void> {
  const names = await onFile(folder, () =>
    readdir(folder).catch((error: NodeJS.ErrnoException) => {
      if (error.code === 'ENOENT') return [];
      throw error;
    }),
  );
  const held = names.find((name) => !HARMLESS.test(name));
  if (held !== undefined)
    throw new InputError(
      folder,
      `the folder is not empty (it holds "${held}"); choose a new or an empty one`,
    );
}

/** Without what would end a text in JSON, a table or a script. */
function titleOf(name: string): string {
  const words = name
    .replaceAll("'", '’')
    .replace(/[^\p{L}\p{M}\p{N}’.!&()]+/gu, ' ')
    .trim()
    .slice(0, MAX_NAME_LENGTH);
  return words.replace(/^\p{Ll}/u, (first) => first.toUpperCase()) || 'My Mod';
}

function idOf(title: string, taken: string[]): string {
  const words = title
    .normalize('NFKD')
    .replace(/[\p{M}’]/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ['mod'];
  const id = words.join('-').slice(0, MAX_ID_LENGTH).replace(/-$/, '');
  // The shipped tribes' ids start with the first letters of their names.
  const isFree = /^[a-z]/.test(id) && id !== 'mod' && !taken.some((other) => other.startsWith(id));
  return isFree ? id : `my-${id}`;
}
