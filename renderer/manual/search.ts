import type { Page, Section } from './page';

export interface Hit {
  address: string;
  page: Page;
  section: Section;
  excerpt: string;
}

const MOST_HITS = 40;
const EXCERPT = { before: 30, length: 110 };

export const wordsOf = (query: string): string[] => query.toLowerCase().match(/\S+/g) ?? [];

/** 0 unless each word is in the section, its heading or its page's title. */
function score(page: Page, section: Section, words: string[]): number {
  const [title, heading, text] = [page.title, section.heading, section.text].map((one) => one.toLowerCase());
  const worths = words.map(
    (word) =>
      (heading.includes(word) ? 6 : 0) +
      (title.includes(word) ? 1 : 0) +
      Math.min(text.split(word).length - 1, 3),
  );
  if (worths.includes(0)) return 0;
  const phrase = words.join(' ');
  return worths.reduce((sum, worth) => sum + worth, heading === phrase ? 8 : text.includes(phrase) ? 2 : 0);
}

function excerptOf({ text }: Section, words: string[]): string {
  const found = words.map((word) => text.toLowerCase().indexOf(word)).find((at) => at >= 0) ?? 0;
  const from = found <= EXCERPT.before ? 0 : text.lastIndexOf(' ', found - EXCERPT.before) + 1;
  return (from > 0 ? '…' : '') + text.slice(from, from + EXCERPT.length);
}

/** The sections that hold all the words, best first, and otherwise in the pages' order. */
export function searchPages(pages: Page[], query: string): Hit[] {
  const words = wordsOf(query);
  if (words.length === 0) return [];
  return pages
    .flatMap((page) =>
      page.sections.map((section) => ({ page, section, worth: score(page, section, words) })),
    )
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MOST_HITS)
    .map(({ page, section }) => ({
      address: `${page.path}#${section.anchor}`,
      page,
      section,
      excerpt: excerptOf(section, words),
    }));
}
