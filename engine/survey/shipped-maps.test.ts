import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { SAMPLE_MAP } from '../host/install-paths';
import { readMapFile } from '../host/map-files';
import { analyze } from './analysis/analyze';
import { content } from './testing/generated';

const folder = dirname(SAMPLE_MAP);

test.each(readdirSync(folder))('%s has no problems, and is as balanced as its tags say', async (name) => {
  const { map } = await readMapFile(join(folder, name), content);
  const { problems, balanced } = analyze(map, content, content.profiles[0]);
  expect(problems).toEqual([]);
  expect(balanced || !map.info.tags.includes('balanced')).toBe(true);
});
