// A large mod's content takes several frames to receive and compare, so it travels in pieces.
import type { Content } from '../../engine/mod/content';
import { isSame } from './keep-unchanged';

const PIECE_ENTRIES = 50;

export interface ContentPiece {
  section: keyof Content;
  isList: boolean;
  entries: [key: string, entry: unknown][];
}

/** Of the sections that are not those of `last`. */
export function* piecesOf(content: Content, last: Content | undefined): Generator<ContentPiece> {
  for (const section of Object.keys(content) as (keyof Content)[]) {
    if (content[section] === last?.[section]) continue;
    const [entries, isList] = [Object.entries(content[section]), Array.isArray(content[section])];
    const size = section === 'assets' ? 1 : PIECE_ENTRIES;
    do yield { section, isList, entries: entries.splice(0, size) };
    while (entries.length > 0);
  }
}

/** An entry that equals the one in `old` becomes that one, which makes all later comparisons quick. */
export function addPiece(
  sections: Partial<Content>,
  { section, isList, entries }: ContentPiece,
  old: Content,
): void {
  const whole = sections[section] ?? (isList ? [] : {});
  for (const [key, entry] of entries) {
    const known: unknown = Reflect.get(old[section], key);
    Reflect.set(whole, key, isSame(known, entry) ? known : entry);
  }
  Object.assign(sections, { [section]: whole });
}
