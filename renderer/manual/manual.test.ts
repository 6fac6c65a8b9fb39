import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FIRST_TUTORIAL, INDEX, WORKSPACE_PAGES } from './addresses';
import { CONTENTS, PAGES, PICTURES } from './book';
import { parsePage, splitAddress } from './page';
import { renderPage } from './render-page';
import { searchPages } from './search';

const read = (path: string) => PAGES.get(path) ?? parsePage(path, readFileSync(path, 'utf8'));
const ALL = [read('README.md'), read('CHANGELOG.md'), ...PAGES.values()];
const targetsOf = (page: (typeof ALL)[0]) => page.sections.flatMap(({ targets }) => targets);

function leadsSomewhere(address: string) {
  const { path, anchor } = splitAddress(address);
  if (!existsSync(path)) return /^https:/.test(path);
  return anchor === '' || read(path).sections.some((section) => section.anchor === anchor);
}

test('every link and picture leads somewhere', () => {
  const broken = ALL.flatMap((page) =>
    targetsOf(page).flatMap((target) => (leadsSomewhere(target) ? [] : `${page.path} -> ${target}`)),
  );
  expect(broken).toEqual([]);
  expect([FIRST_TUTORIAL, ...Object.values(WORKSPACE_PAGES)].filter((to) => !leadsSomewhere(to))).toEqual([]);
});

test('the index lists each page once, and each picture is shown', () => {
  const listed = CONTENTS.flatMap(({ pages }) => pages.map(({ path }) => path));
  expect([INDEX, ...listed].sort()).toEqual([...PAGES.keys()].sort());
  const targets = ALL.flatMap(targetsOf);
  expect([...PICTURES.keys()].filter((path) => !targets.includes(path))).toEqual([]);
});

test('a page links only within the manual, and fetches nothing from outside', () => {
  const page = parsePage(
    'docs/tutorials/new.md',
    '# A `b`, c\n[in](../mods.md#tables) [code](../../mods) [web](https://example.org/) ![far](https://example.org/a.png) <b>',
  );
  expect(renderPage(page)).toBe(
    '<h1 data-anchor="a-b-c">A <code>b</code>, c</h1>\n' +
      '<p><a href="#docs/mods.md#tables" data-address="docs/mods.md#tables">in</a> code web (https://example.org/) far &lt;b&gt;</p>\n',
  );
});

test('search wants all words, in any order and letter case, and puts headings first', () => {
  const pages = [
    parsePage(
      'a.md',
      '# Roads\nA carrier\nwalks.\n## Jams\n| Flag |\n|-|\n| A `FULL` flag holds a carrier up |',
    ),
    parsePage('b.md', '# People\n## Carrier\nOne to a road.'),
  ];
  const found = (query: string) => searchPages(pages, query).map(({ address }) => address);
  expect(found('carrier')).toEqual(['b.md#carrier', 'a.md#roads', 'a.md#jams']);
  expect(found('full ROADS')).toEqual(['a.md#jams']);
  expect([found('carrier ship'), found(' ')]).toEqual([[], []]);
  expect(searchPages(pages, 'walks')[0].excerpt).toBe('A carrier walks. ');
});
