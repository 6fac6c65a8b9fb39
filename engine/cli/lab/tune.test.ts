import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../host/testing/test-host';
import { tuneTable } from './tune';

test('--write refuses a table whose accents it would destroy, before any game is played', async () => {
  const manifest = { format: 1, id: 'mine', name: 'Mine', version: '1.0.0', dependencies: { base: '*' } };
  const root = await temporaryFolder({ 'mod.json': JSON.stringify(manifest), 'ai/expand.csv': '' });
  await writeFile(join(root, 'ai/expand.csv'), 'name,value,description\nPRIORITY,50,Größe\n', 'latin1');
  const rules = { games: 80, seed: 1, minutes: 1, start: 'headquarters', router: 'table' } as const;
  await expect(tuneTable(root, { ...rules, table: 'ai/expand.csv', write: true })).rejects.toThrow(
    'expand.csv:2: not UTF-8 text',
  );
});
