import { capitalized } from '../../util/words';
import type { Content, Table } from '../content';
import { choicesFor } from './referents';

const ID_KINDS = [
  'wares',
  'workers',
  'buildings',
  'tribes',
  'ais',
  'objects',
  'terrains',
  'resources',
  'creatures',
  'sounds',
  'objectTags',
  'groundTags',
] as const;

const quoted = (text: string): string => JSON.stringify(text);

/** A declaration file that narrows the script API to the loaded mods' ids and table rows. */
export function modTypings(content: Content): string {
  // Named, so that a message says "IdOfWares" instead of listing them all.
  const nameOf = (kind: string): string => `IdOf${capitalized(kind)}`;
  const unions = ID_KINDS.map((kind) => {
    const union = choicesFor(content, kind).map(({ id }) => quoted(id));
    return `type ${nameOf(kind)} = ${union.sort().join(' | ') || 'never'};`;
  });
  const tables = Object.entries(content.tables).flatMap(([path, table]) => [
    `    ${quoted(path)}: {`,
    ...rowsOf(table),
    '    };',
  ]);
  return `// The ids and tables of the loaded mods. Waystead writes this file, and replaces any change to it.
import type { BuildingId, GoodId } from 'waystead';

${unions.join('\n')}

declare module 'waystead' {
  interface Ids {
${ID_KINDS.map((kind) => `    ${kind}: ${nameOf(kind)};`).join('\n')}
  }

  interface Tables {
${tables.join('\n')}
  }
}

type KeyOf<Value> = keyof Value extends GoodId | BuildingId ? keyof Value : string;

// The keys of a record by ids are ids. Without NoInfer, checking one such call takes seconds.
declare global {
  interface ObjectConstructor {
    keys<Value extends object>(record: Value): NoInfer<KeyOf<Value>>[];
    entries<Id extends string, Item>(
      record: Partial<Record<Id, Item>> & (string extends Id ? never : Id extends GoodId | BuildingId ? unknown : never),
    ): [Id, Item][];
  }
}
`;
}

function rowsOf(table: Table): string[] {
  return Object.entries(table).flatMap(([name, { description }]) => [
    ...(description ? [`      /** ${description.replace(/\s+/g, ' ').replaceAll('*/', '* /')} */`] : []),
    `      readonly ${quoted(name)}: number;`,
  ]);
}
