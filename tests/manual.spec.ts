import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './support/fixtures';
import { readTutorial } from './support/tutorials';

test('the tutorials’ code and commands work as they are written', async ({ waystead, folder }) => {
  async function follow(...names: string[]) {
    for (const { files, commands } of names.map(readTutorial)) {
      expect(commands).not.toEqual([]);
      for (const { line, program, args, prints } of commands) {
        const { status, stdout, stderr } = await waystead(...args);
        expect([program, status], `${line}\n${stdout}${stderr}`).toEqual(['waystead', 0]);
        for (const text of prints) expect(stdout, line).toContain(text);
        if (args[0] !== 'new') continue;
        for (const [path, text] of Object.entries(files)) await writeFile(join(folder, path), text);
      }
    }
  }
  await Promise.all([follow('map', 'tribe'), follow('ai'), follow('scenario', 'release')]);
});

test('the manual opens on the workspace’s page, and is read and searched by keyboard', async ({
  openServed,
}) => {
  const page = await openServed();
  const { keyboard } = page;
  const manual = page.getByLabel('Manual', { exact: true });
  const title = manual.getByRole('heading', { level: 1 });
  const origins = new Set<string>();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));

  await page.getByRole('button', { name: 'Tutorials' }).click();
  await expect(title).toHaveText('Your first map');
  await expect(manual.getByRole('article').getByRole('img')).not.toHaveJSProperty('naturalWidth', 0);
  await manual.getByRole('button', { name: 'Read it large' }).click();
  await expect(page.getByRole('dialog', { name: 'Manual' }).getByRole('article')).toBeFocused();
  await keyboard.press('Escape');

  await page.getByRole('navigation', { name: 'Workspaces' }).getByRole('button', { name: 'Lab' }).click();
  await keyboard.press('F1');
  await expect(title).toHaveText('The Lab');
  await manual.getByRole('link', { name: 'watchdog' }).press('Enter');
  await expect(manual.getByRole('heading', { name: 'The watchdog' })).toBeInViewport();
  await keyboard.press('Alt+ArrowLeft');
  await expect(title).toHaveText('The Lab');

  await keyboard.press('/');
  await keyboard.type('shipped note_life_seconds');
  await keyboard.press('Enter');
  await expect(manual.getByRole('cell', { name: 'NOTE_LIFE_SECONDS' })).toBeInViewport();
  expect([...origins]).toEqual([new URL(page.url()).origin]);
});
