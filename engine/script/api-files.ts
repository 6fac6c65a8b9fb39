// What an editor or a type check needs to know of scripts. The bundler puts the declarations in as text.

const texts = import.meta.glob<string>('./*.d.ts', { query: '?raw', import: 'default', eager: true });

/** The script API's declarations by file name. They import each other, and belong in one folder. */
export const API_FILES: Record<string, string> = Object.fromEntries(
  Object.entries(texts).map(([path, text]) => [path.slice('./'.length), text]),
);

/** The one that scripts import as 'waystead'. */
export const API_ENTRY = 'api.d.ts';

/** As in a tsconfig.json. */
export const SCRIPT_COMPILER_OPTIONS = {
  target: 'es2022',
  lib: ['es2022'],
  module: 'esnext',
  moduleResolution: 'bundler',
  types: [],
  strict: true,
  isolatedModules: true,
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  noEmit: true,
};
