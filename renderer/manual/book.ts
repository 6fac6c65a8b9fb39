// The files of docs/, which the bundler puts in. This module is loaded when the manual is first opened.
import { INDEX } from './addresses';
import { type Page, parsePage } from './page';

const fromRoot = (files: Record<string, string>): [string, string][] =>
  Object.entries(files).map(([path, value]) => [path.slice('../../'.length), value]);

const sources = import.meta.glob<string>('../../docs/**/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const PAGES = new Map(fromRoot(sources).map(([path, text]) => [path, parsePage(path, text)]));

export const PICTURES = new Map(
  fromRoot(
    import.meta.glob<string>('../../docs/images/*', { query: '?url', import: 'default', eager: true }),
  ),
);

/** Each heading of the index page, with the pages that it lists. */
export const CONTENTS: { heading: string; pages: Page[] }[] = (PAGES.get(INDEX)?.sections ?? [])
  .slice(1)
  .map(({ heading, targets }) => ({ heading, pages: targets.flatMap((path) => PAGES.get(path) ?? []) }));
