import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EditedMod } from './edited-mod';
import { readModFolder } from './shipped-mods';
import { openHost, temporaryFolder } from './testing/test-host';

const manifest = (id: string, dependencies = {}) =>
  JSON.stringify({ format: 1, id, name: id, version: '1.0.0', dependencies });
const TABLE = 'name,value\nWOOD,1\n';

async function editedMod(files: Record<string, string> = {}) {
  const root = await temporaryFolder({
    'shipped/mod.json': manifest('shipped'),
    'shipped/ai/weights.csv': TABLE,
    'shipped/ai/agent.ts': 'export default 1;',
    ...files,
  });
  return { root, mod: new EditedMod(join(root, 'mine'), [await readModFolder(join(root, 'shipped'))]) };
}

test('an edit goes to the override mod and is loaded, until it is reverted', async () => {
  const { root, mod } = await editedMod();
  expect(await mod.save('ai/weights.csv', 'name,value\nWOOD,7\n')).toBeNull();

  expect((await mod.loadWhatWorks()).content.tables['ai/weights'].WOOD.cells.value).toBe(7);
  expect(await readFile(join(root, 'shipped/ai/weights.csv'), 'utf8')).toBe(TABLE);
  expect(await mod.list()).toEqual([
    { path: 'ai/agent.ts', kind: 'script', changed: false },
    { path: 'ai/weights.csv', kind: 'table', changed: true },
  ]);
  expect(await mod.revert('ai/weights.csv')).toMatchObject({ text: TABLE, changed: false });
  expect((await mod.loadWhatWorks()).content.tables['ai/weights'].WOOD.cells.value).toBe(1);
});

test('a broken edit is kept and named, and the shipped content still loads', async () => {
  const { mod } = await editedMod();
  const broken = 'name,value\nWOOD,lots\n';
  const problem = {
    file: 'ai/weights.csv',
    line: 2,
    message: expect.stringContaining('"lots" is not a number'),
  };

  expect(await mod.save('ai/weights.csv', broken)).toEqual(problem);
  expect(await mod.loadWhatWorks()).toMatchObject({ problem, content: { mods: [{ id: 'shipped' }] } });
  expect(await mod.read('ai/weights.csv')).toMatchObject({ text: broken, shippedText: TABLE });
  await expect(mod.withFreshScripts(mod.shipped)).rejects.toThrow('weights.csv:2');
});

test('a file that only the user has cannot be reverted away', async () => {
  const { mod } = await editedMod();
  await mod.save('ai/mine.ts', 'export {};');
  await expect(mod.revert('ai/mine.ts')).rejects.toThrow('no shipped version');
  expect((await mod.read('ai/mine.ts')).text).toBe('export {};');
});

test.each(['../shipped/ai/agent.ts', '../other.ts', 'mod.json'])('"%s" is refused', async (path) => {
  const { root, mod } = await editedMod();
  await expect(mod.save(path, '')).rejects.toThrow('is not a script or table');
  await expect(mod.read(path)).rejects.toThrow('is not a script or table');
  expect(await readdir(root)).toEqual(['shipped']);
});

test('a mod opened at launch is loaded, and takes the edits itself', async () => {
  const root = await temporaryFolder({ 'mod/mod.json': manifest('opened', { base: '*' }) });
  const { api } = await openHost(root, 'mod');
  await api.saveScript('ai/own.csv', TABLE);
  expect((await api.content()).content.tables['ai/own'].WOOD.place.file).toBe(
    `${join(root, 'mod')}/ai/own.csv`,
  );
});
