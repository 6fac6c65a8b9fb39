import { expect, test } from 'vitest';
import { loadShippedContent } from '../../engine/host/shipped-mods';
import { referencePages } from './pages';

const pages = referencePages(await loadShippedContent());

test.for(Object.keys(pages))('docs/reference/%s is up to date; `npm run docs` makes it so', async (name) => {
  await expect(pages[name]).toMatchFileSnapshot(`../../docs/reference/${name}`);
});

test('every field of the data has help', () => {
  const rows = (pages['data.md'] + pages['scenarios.md']).split('\n');
  expect(rows.filter((row) => row.endsWith('|  |'))).toEqual([]);
});
