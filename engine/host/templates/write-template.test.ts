import { mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { createMatch } from '../../lab/match';
import { setUpScenario } from '../../lab/scenario/sources';
import { quickJs } from '../../lab/testing/test-match';
import { loadContent } from '../../mod/load-content';
import { readManifest } from '../../mod/mod-order';
import { TEMPLATE_NAMES } from '../../mod/templates';
import { minutes } from '../../sim/time';
import { refreshHints } from '../lint/editor-hints';
import { lintFiles } from '../lint/lint-files';
import { addDependencies, readMod } from '../shipped-mods';
import { writeTemplate } from './write-template';

const home = await mkdtemp(join(tmpdir(), 'waystead-'));
afterAll(() => rm(home, { recursive: true }));

test.each(TEMPLATE_NAMES)(
  'the %s template lints clean and plays, under the name of its folder',
  async (template) => {
    const folder = join(home, `Ève's ${template}`);
    await writeTemplate(folder, template);
    const mod = await readMod(folder);
    expect(readManifest(mod)).toMatchObject({ id: `eves-${template}`, name: `Ève’s ${template}` });
    const mods = await addDependencies(mod, home);
    expect((await lintFiles(mods)).problems).toEqual([]);

    const content = loadContent(mods);
    const setup = setUpScenario(mods, content, content.scenarios[0].id, { standIn: 'default' });
    const match = await createMatch(content, setup, quickJs);
    match.runUntil(minutes(6));
    expect(match.scriptErrors).toEqual([]);
    expect(match.report()[0].working).toBeGreaterThan(0);
  },
  60_000,
);

test.each([
  ['base', 'my-base'],
  ['2024', 'my-2024'],
  ['部族', 'my-mod'],
  ['a "b" \\ */', 'a-b'],
])('the name %s gives the id %s', async (name, id) => {
  await writeTemplate(join(home, id), 'tribe', name);
  expect(readManifest(await readMod(join(home, id))).id).toBe(id);
});

test('a folder that holds something is refused and left alone', async () => {
  const folder = await mkdtemp(join(home, 'full'));
  await writeFile(join(folder, 'notes.txt'), 'mine');
  await expect(writeTemplate(folder, 'map')).rejects.toThrow('not empty (it holds "notes.txt")');
  expect(await readdir(folder)).toEqual(['notes.txt']);
});

test('the hints follow the ids, and no other file is written, even through a link', async () => {
  const folder = join(home, 'hinted');
  await writeTemplate(folder, 'map');
  await writeFile(
    join(folder, 'data/salt.json'),
    '{ "wares": { "salt": { "name": "Salt", "color": "#ffffff" } } }',
  );
  await rm(join(folder, '.waystead/mod.schema.json'));
  await symlink(join(folder, 'README.md'), join(folder, '.waystead/mod.schema.json'));
  const mod = await readMod(folder);
  await refreshHints(loadContent(await addDependencies(mod, home)), mod);
  for (const name of ['ids.d.ts', 'data.schema.json'])
    expect(await readFile(join(folder, '.waystead', name), 'utf8')).toContain('"salt"');
  expect(await readMod(folder)).toEqual(mod);
});
