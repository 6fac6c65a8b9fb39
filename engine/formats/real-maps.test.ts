import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { readBytes, readFolder } from '../host/read-folder';
import { formatOf, readMap } from './read-map';
import { saveAndReopen, world } from './testing/world';
import { prepareExport } from './write-map';

// Other people's maps cannot ship with the project, so these run only beside a folder of them.
const FOLDER = fileURLToPath(new URL('../../../shared/maps', import.meta.url));
const LIST = join(FOLDER, 'expected.json');
const maps = Object.entries(existsSync(LIST) ? JSON.parse(readFileSync(LIST, 'utf8')) : {}).filter(([name]) =>
  formatOf(name),
);

test.skipIf(maps.length === 0)(
  'real maps have their known facts, and keep them when they are saved or exported',
  async () => {
    for (const [name, expected] of maps) {
      const path = join(FOLDER, name);
      const { map, facts, tileFacts } = readMap(
        name,
        await (statSync(path).isFile() ? readBytes : readFolder)(path),
        world,
      );
      expect(tileFacts ?? facts, name).toEqual(expected);
      if (map.origin) {
        const exported = prepareExport(name, map, world).encode();
        expect(readMap(name, exported, world).facts, name).toEqual(expected);
      }
      const reopened = saveAndReopen(map);
      expect(reopened.facts, name).toEqual(facts);
      // Far quicker than toEqual on large typed arrays.
      expect(isDeepStrictEqual(reopened.map, map), name).toBe(true);
    }
  },
);
