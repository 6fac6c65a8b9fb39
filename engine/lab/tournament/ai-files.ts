import type { Content, Entry } from '../../mod/content';
import { behavioursBeside } from '../../script/guest-modules';
import { resolveImport } from '../../script/resolve-import';

type Ai = Entry<'ais'>;
type AiFiles = Pick<Content, 'ais' | 'scripts'>;

const IMPORT = /\b(?:from|import)\s*['"]([^'"\n]+)['"]/g;

export const isCharacterTable = ({ tables }: Ai, path: string): boolean =>
  tables !== undefined && path.startsWith(`${tables.toLowerCase().replace(/\/$/, '')}/`);

export const scriptFolderOf = ({ script }: Ai): string => script.replace(/[^/]*$/, '').toLowerCase();

/** The texts of an AI's script and added behaviours, and of all that they import, directly or not. */
export function scriptTextsOf({ scripts }: AiFiles, ai: Ai): string[] {
  const paths = new Set(Object.hasOwn(scripts, ai.script) ? [ai.script] : []);
  for (const path of behavioursBeside(ai.script, Object.keys(scripts))) paths.add(path);
  for (const path of paths) {
    for (const [, specifier] of scripts[path].text.matchAll(IMPORT)) {
      const found = resolveImport(path, specifier, scripts);
      if (found) paths.add(found);
    }
  }
  return [...paths].map((path) => scripts[path].text);
}

/**
 * Gives, for a table, the AIs that it steers: a character's own, or those whose scripts name it. The toolkit reads
 * tables that no script names, for the AIs beside them. There are none for rules, and for the tables of scenarios.
 */
export function tableReaders(content: AiFiles): (table: string) => Ai[] {
  const { ais } = content;
  const texts = ais.map((ai) => scriptTextsOf(content, ai).join('\n').toLowerCase().replace(/["`]/g, "'"));
  return (table) => {
    if (table.startsWith('rules/')) return [];
    const guesses = [
      ais.filter((ai) => isCharacterTable(ai, table)),
      ais.filter((_, at) => texts[at].includes(`'${table}'`)),
      ais.filter((ai) => scriptFolderOf(ai) !== '' && table.startsWith(scriptFolderOf(ai))),
    ];
    return guesses.find(({ length }) => length > 0) ?? [];
  };
}

/** Whether the engine itself reads a table, for all players: the rules, and the matrices of fighters. */
export const isRule = ({ creatures, workers }: Content, table: string): boolean =>
  table.startsWith('rules/') ||
  [...creatures, ...workers.map(({ soldier }) => soldier)].some(
    (fighter) => fighter?.matrix.toLowerCase() === table,
  );
