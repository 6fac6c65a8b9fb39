import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import type TypeScript from 'typescript';
import type { Content, ModFiles } from '../../mod/content';
import { modTypings } from '../../mod/hints/typings';
import type { Problem } from '../../mod/lint/problem';
import { MAX_PROBLEMS } from '../../mod/lint/problem-list';
import { nearest } from '../../mod/suggest';
import { API_ENTRY, API_FILES, SCRIPT_COMPILER_OPTIONS } from '../../script/api-files';
import { resolveImport } from '../../script/resolve-import';
import { TYPESCRIPT_FILE } from '../install-paths';

const MODS = '/mods/';
const API = '/api/';
const LIBRARY = '/lib/';

/** The language's own declarations never change, and take most of a small check's time to parse. */
const libraries = new Map<string, TypeScript.SourceFile>();

/** The type errors in a mod's scripts, which are checked in memory against the API and the loaded ids. */
export function typeProblems(content: Content, { root }: ModFiles): Problem[] {
  const { scripts } = content;
  const own = Object.keys(scripts).filter((path) => scripts[path].file === `${root}/${path}`);
  if (own.length === 0) return [];
  const ts = createRequire(import.meta.url)(TYPESCRIPT_FILE) as typeof TypeScript;
  const texts = new Map([
    ...Object.entries(scripts).map(([path, { text }]) => [MODS + path, text] as const),
    ...Object.entries(API_FILES).map(([name, text]) => [API + name, text] as const),
    ['/ids.d.ts', modTypings(content)],
  ]);
  const program = ts.createProgram({
    rootNames: ['/ids.d.ts', ...own.map((path) => MODS + path)],
    options: ts.convertCompilerOptionsFromJson(SCRIPT_COMPILER_OPTIONS, '/').options,
    host: compilerHost(ts, texts, scripts),
  });
  const problems = own.flatMap((path) => {
    const source = program.getSourceFile(MODS + path);
    // Lint has reported a script that cannot be parsed.
    if (!source || program.getSyntacticDiagnostics(source).length > 0) return [];
    return program.getSemanticDiagnostics(source).map(({ start = 0, messageText }): Problem => ({
      severity: 'error',
      file: scripts[path].file,
      line: source.getLineAndCharacterOfPosition(start).line + 1,
      ...wordingOf(ts.flattenDiagnosticMessageText(messageText, '\n'), content),
    }));
  });
  return problems.slice(0, MAX_PROBLEMS);
}

function wordingOf(text: string, content: Content): Pick<Problem, 'message' | 'suggestion'> {
  const [first, ...details] = text.split(/\n\s*/);
  const [message, meant] = first.split(/ (?=Did you mean)/);
  const literal = /'"([^"]+)"'/.exec(text)?.[1];
  const ids = [...content.wares, ...content.workers, ...content.buildings].map(({ id }) => id);
  const id = literal !== undefined && !ids.includes(literal) && nearest(literal, ids);
  const suggestion = meant ?? (id ? `Did you mean "${id}"?` : details.at(-1));
  return {
    message,
    suggestion: suggestion ?? 'Compare it with its declaration, which the editor shows on hover.',
  };
}

/** It never looks at the disk for a mod's sake, so no import or reference can lead out of the mods. */
function compilerHost(
  ts: typeof TypeScript,
  texts: Map<string, string>,
  scripts: object,
): TypeScript.CompilerHost {
  const library = (file: string): TypeScript.SourceFile | undefined => {
    if (!libraries.has(file) && /^\/lib\/lib\.(es|decorators)[\w.]*\.d\.ts$/.test(file)) {
      const path = join(dirname(TYPESCRIPT_FILE), basename(file));
      if (ts.sys.fileExists(path))
        libraries.set(file, ts.createSourceFile(file, readFileSync(path, 'utf8'), ts.ScriptTarget.ES2022));
    }
    return libraries.get(file);
  };
  const resolve = (specifier: string, importer: string): string | undefined => {
    if (specifier === 'waystead') return API + API_ENTRY;
    if (importer.startsWith(API)) return `${API}${basename(specifier)}.d.ts`;
    const path = resolveImport(importer.slice(MODS.length), specifier, scripts);
    return path && MODS + path;
  };
  return {
    getSourceFile(file, version) {
      const text = texts.get(file);
      return text === undefined ? library(file) : ts.createSourceFile(file, text, version);
    },
    resolveModuleNameLiterals: (literals, importer) =>
      literals.map(({ text }) => {
        const resolvedFileName = resolve(text, importer);
        const extension = resolvedFileName?.endsWith('.d.ts') ? '.d.ts' : '.ts';
        return { resolvedModule: resolvedFileName ? { resolvedFileName, extension } : undefined };
      }),
    fileExists: (file) => texts.has(file),
    readFile: (file) => texts.get(file),
    writeFile: () => undefined,
    getDefaultLibFileName: () => `${LIBRARY}lib.es2022.d.ts`,
    getCurrentDirectory: () => '/',
    getCanonicalFileName: (file) => file,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => '\n',
  };
}
