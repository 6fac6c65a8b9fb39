import { expect, test } from 'vitest';
import { SAMPLE_MAP } from './install-paths';
import { readAhead, readToEdit, takeAhead } from './map-ahead';
import { loadShippedContent } from './shipped-mods';

const content = await loadShippedContent();
const mods = Promise.resolve({ content });

test('a map that was read ahead serves only its own path and content', async () => {
  const ahead = readAhead(SAMPLE_MAP, mods);
  expect(await takeAhead(ahead, SAMPLE_MAP, content)).toEqual(await readToEdit(SAMPLE_MAP, content));
  expect(await takeAhead(ahead, 'other.map.json', content)).toBeUndefined();
  expect(await takeAhead(ahead, SAMPLE_MAP, { ...content })).toBeUndefined();
});

test('a map that cannot be read is left to the page’s own call, which says why', async () => {
  expect(await takeAhead(readAhead('missing.wmf', mods), 'missing.wmf', content)).toBeUndefined();
});
