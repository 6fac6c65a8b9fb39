import { findNodeAtOffset, getNodePath, parseTree } from 'jsonc-parser';
import { csvHeader } from '../../../engine/mod/tables/csv-rows';
import { capitalized } from '../../../engine/util/words';

interface Starter {
  label: string;
  description: string;
  /** Where it goes, unless the user has chosen a folder. */
  folder: string;
  /** Whether it works in that folder only. */
  isBound?: boolean;
  ending: string;
  /** By path. `stem` is the path without the ending. The first is opened. */
  files: (stem: string) => Record<string, string>;
}

const TABLE_HEADER = 'name,value,min,max,description\n';

function behaviour(stem: string): Record<string, string> {
  const words = stem.slice(stem.lastIndexOf('/') + 1).split(/[^\p{L}\p{N}]+/u);
  const name = words.map(capitalized).join('');
  const up = '../'.repeat(stem.split('/').length - 2) || './';
  const script = `import { log, table, tribe } from 'waystead';
import type { Behaviour } from '${up}behaviour';

const T = table('${stem.toLowerCase().replaceAll("'", "\\'")}');

// The default AI runs every file of this folder whose name ends in .behaviour.ts.
const behaviour: Behaviour<{ turns: number }> = {
  name: '${name}',
  // All that is kept from one turn to the next.
  start: () => ({ turns: 0 }),

  run({ survey }, { memory }) {
    memory.turns++;
    const settlers = survey.stock[tribe.settler] ?? 0;
    log(\`Turn \${memory.turns}: \${settlers} settlers in store\`);
    return T.SLEEP_SECONDS;
  },
};

export default behaviour;
`;
  return {
    [`${stem}.behaviour.ts`]: script,
    [`${stem}.csv`]: `${TABLE_HEADER}SLEEP_SECONDS,60,1,3600,The game time between two turns.\n`,
  };
}

export const STARTERS = {
  behaviour: {
    label: 'Behaviour',
    description: 'A script and its weight table. The default AI runs it with its own behaviours.',
    folder: 'ai',
    isBound: true,
    ending: '.behaviour.ts',
    files: behaviour,
  },
  script: {
    label: 'Script',
    description: 'Functions and constants that other scripts import.',
    folder: 'ai',
    ending: '.ts',
    files: (stem) => ({ [`${stem}.ts`]: "import {} from 'waystead';\n\nexport {};\n" }),
  },
  table: {
    label: 'Table',
    description: 'Named numbers, which scripts read with table().',
    folder: 'ai',
    ending: '.csv',
    files: (stem) => ({ [`${stem}.csv`]: `${TABLE_HEADER}MY_WEIGHT,1,0,100,What this number decides.\n` }),
  },
  data: {
    label: 'Data',
    description: 'Wares, workers, buildings, tribes, scenarios, models and more, new or changed.',
    folder: 'data',
    isBound: true,
    ending: '.json',
    files: (stem) => ({
      [`${stem}.json`]: '{\n  // Ctrl+Space lists the sections, such as "wares" and "buildings".\n}\n',
    }),
  },
  notes: {
    label: 'Notes',
    description: 'Text in Markdown, such as a README.',
    folder: '',
    ending: '.md',
    files: (stem) => ({ [`${stem}.md`]: `# ${stem.slice(stem.lastIndexOf('/') + 1)}\n` }),
  },
} satisfies Record<string, Starter>;

export type StarterKind = keyof typeof STARTERS;

/** The files for a name that the user typed, with or without its ending, while `chosen` was the chosen folder. */
export function starterFiles(kind: StarterKind, chosen: string, name: string): Record<string, string> {
  const { folder, isBound, ending, files }: Starter = STARTERS[kind];
  const isIn = (path: string): boolean => `${path}/`.startsWith(`${folder}/`);
  const typed = name.toLowerCase().endsWith(ending) ? name.slice(0, -ending.length) : name;
  if (typed.includes('/')) return files(isBound && !isIn(typed) ? `${folder}/${typed}` : typed);
  const parent = chosen === '' || (isBound && !isIn(chosen)) ? folder : chosen;
  return files(parent ? `${parent}/${typed}` : typed);
}

/** Data merges by field, so an override starts with nothing but the name of the entry on that line. */
export function dataOverride(text: string, line: number): string {
  const tree = parseTree(text);
  const above = text.split('\n').slice(0, line);
  const offset = above.join('\n').length - (above.at(-1) ?? '').trimStart().length;
  const node = tree && findNodeAtOffset(tree, offset);
  // A key's path is that of its value.
  const [section, id] = node ? getNodePath(node) : [];
  const sections = tree?.children?.map(({ children }) => String(children?.[0].value)) ?? [];
  const body =
    id === undefined
      ? sections.filter((name) => name !== '$schema').map((name) => `  ${JSON.stringify(name)}: {}`)
      : [`  ${JSON.stringify(section)}: {\n    ${JSON.stringify(id)}: {}\n  }`];
  return `// Only what differs from the original. All other fields keep their values.\n{\n${body.join(',\n')}\n}\n`;
}

/** Tables merge by cell, so an override starts with the header, and the name of the row on that line. */
export function tableOverride(text: string, line: number): string {
  const lines = text.split(/\r\n?|\n/);
  const headerAt = lines.findIndex((row) => csvHeader('name').test(row));
  if (headerAt < 0) return text;
  const delimiter = csvHeader('name').exec(lines[headerAt])?.[1] ?? ',';
  const columns = lines[headerAt]
    .split(delimiter)
    .filter((name) => !/^\W*(min|max|description)\W*$/i.test(name));
  const name =
    line - 1 > headerAt
      ? lines
          .at(line - 1)
          ?.split(delimiter)[0]
          .trim()
      : undefined;
  const rows = [
    columns.join(delimiter),
    '# Only what differs from the original. An empty cell keeps its value.',
    ...(name && /^"?\w/.test(name) ? [name + delimiter.repeat(columns.length - 1)] : []),
  ];
  return `${rows.join('\n')}\n`;
}
