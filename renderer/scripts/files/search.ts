export const MAX_HITS = 500;
const LEAD = 14;
const TRAIL = 120;

export interface Query {
  text: string;
  matchesCase: boolean;
  wholeWords: boolean;
}

export interface Hit {
  line: number;
  column: number;
  before: string;
  match: string;
  after: string;
}

function patternOf({ text, matchesCase, wholeWords }: Query): RegExp {
  const literal = text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const source = wholeWords ? `(?<![\\p{L}\\p{N}_])${literal}(?![\\p{L}\\p{N}_])` : literal;
  return new RegExp(source, matchesCase ? 'gu' : 'giu');
}

/** The first MAX_HITS places of a text, by file. */
export function search<File extends { text: string }>(
  files: File[],
  query: Query,
): { file: File; hits: Hit[] }[] {
  if (query.text === '') return [];
  const pattern = patternOf(query);
  let room = MAX_HITS;
  return files.flatMap((file) => {
    if (room === 0 || file.text.search(pattern) < 0) return [];
    const hits: Hit[] = [];
    for (const [row, text] of file.text.split(/\r\n?|\n/).entries()) {
      for (const { 0: match, index } of text.matchAll(pattern)) {
        if (room === 0) break;
        room--;
        const lead = text.slice(0, index).trimStart();
        const before = lead.length > LEAD ? `…${lead.slice(-LEAD)}` : lead;
        const after = text.slice(index + match.length, index + match.length + TRAIL);
        hits.push({ line: row + 1, column: index + 1, before, match, after });
      }
    }
    return [{ file, hits }];
  });
}
