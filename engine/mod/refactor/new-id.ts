import { id as idSchema } from '../schema/fields';
import type { EntryKey, ModData } from './mod-data';
import { sectionsOf } from './references';

/** Why a new entry cannot have this id, if it cannot. */
export function idFault(data: ModData, { section, id }: EntryKey): string | undefined {
  const issue = idSchema.safeParse(id).error?.issues[0];
  if (issue) return `"${id}": ${issue.message}`;
  const rivals = sectionsOf('goods').includes(section) ? sectionsOf('goods') : [section];
  const taken = rivals.find((other) => data.has({ section: other, id }));
  return taken && `"${id}" is taken in ${taken}`;
}

/** "Bäcker's hut" gives "backers_hut". */
export function idFrom(name: string): string {
  const plain = name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '');
  return (plain.match(/[a-z][a-z0-9]*|(?<=[a-z].*)\d+/g) ?? []).join('_').slice(0, 48);
}

/** The id itself if it is free, or else with a number. */
export function freeId(data: ModData, { section, id }: EntryKey): string {
  const stem = id.slice(0, 58);
  for (let number = 1; number < 1000; number++) {
    const candidate = number === 1 ? stem : `${stem}_${number}`;
    if (!idFault(data, { section, id: candidate })) return candidate;
  }
  return id;
}

/** What most of the ids begin with, such as "vale_"; empty if there is no such thing. */
export function prefixOf(ids: string[]): string {
  const prefixes = ids.map((id) => id.slice(0, id.indexOf('_') + 1));
  const middle = prefixes.toSorted()[prefixes.length >> 1] ?? '';
  const rests = ids.filter((id) => id.startsWith(middle)).map((id) => id.slice(middle.length));
  if (middle === '' || rests.length * 2 <= ids.length) return '';
  // A prefix may have several words, but one id alone cannot show that.
  return middle + (rests.length > 2 ? prefixOf(rests) : '');
}
