import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './support/fixtures';
import { mapPage } from './support/map-page';
import { playPage, writeMeadow } from './support/play-page';

test.use({ actionTimeout: 20_000 });

test('a shortcut is changed, a map painted and a building placed, by keyboard', async ({
  openServed,
  folder,
  home,
}) => {
  const page = await openServed(await writeMeadow(folder, [[16, 16]]));
  const [editor, play, { keyboard }] = [mapPage(page), playPage(page), page];
  const press = async (...keys: string[]) => {
    for (const key of keys) await keyboard.press(key);
  };
  await editor.still();

  await test.step('give Raise the key of the grid', async () => {
    await press('Shift+F1');
    await page.getByRole('searchbox').fill('raise');
    await press('Tab', 'Tab', 'Tab', 'Tab');
    await expect(play.button('Change R')).toBeFocused();
    await press('Enter', 'Escape', 'Enter', 'g');
    await expect(page.getByRole('dialog')).toContainText('G is also the shortcut of “Show grid”');
    await play.button('Use it only here').press('Enter');
    await press('Escape');
    await expect
      .poll(async () => JSON.parse(await readFile(join(home, 'settings.json'), 'utf8')).preferences)
      .toMatchObject({ 'keys.map.tool.raise': 'G', 'keys.map.grid': '' });
    await press('r');
    await expect(editor.button('Raise')).toHaveAttribute('aria-pressed', 'false');
    await press('g');
    await expect(editor.button('Raise')).toHaveAttribute('aria-pressed', 'true');
  });

  await test.step('raise a stretch of ground in one stroke', async () => {
    await editor.button('Raise').focus();
    await press('F7', 'F7', 'F7');
    await expect(editor.canvas).toBeFocused();
    await press('Enter', 'ControlOrMeta+ArrowUp');
    const before = await editor.node();
    expect(before).toMatchObject({ x: 16, y: 11 });
    await keyboard.down('Enter');
    await press('ArrowRight', 'ArrowRight');
    await keyboard.up('Enter');
    expect((await editor.node()).height).toBeGreaterThan(before.height);
    await press('ControlOrMeta+Z');
    await expect.poll(editor.node).toEqual({ ...before, x: 18 });
  });

  await test.step('build beside the headquarters', async () => {
    await press('ControlOrMeta+K');
    await keyboard.type('Players and seed');
    await press('Enter');
    await play.choose('Player 1 is played by', 'Human');
    await page.getByRole('dialog').getByRole('button', { name: 'Play', exact: true }).press('Enter');
    await expect(play.players).toHaveText([/Human/]);
    await play.canvas.press('Enter');
    await press('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'b');
    const choices = page.getByRole('group', { name: 'Buildings' }).getByRole('button');
    await expect(choices.first()).toBeFocused();
    await press('ArrowDown');
    await expect(choices.nth(1)).toBeFocused();
    await press('Enter');
    await expect(play.canvas).toBeFocused();
    await press('Enter', 'ControlOrMeta+Enter');
    await expect(play.button('Build')).toBeVisible();
    await press('6');
    await expect(play.players.getByTitle('Buildings')).toHaveText('2');
  });
});

test('the code editor follows a changed shortcut', async ({ openServed }) => {
  const page = await openServed();
  const play = playPage(page);
  await play.button('Play the sample').waitFor();
  await play.override('base/ai/agent.ts');
  await play.write('one');
  await page.keyboard.press('Shift+F1');
  await page.getByRole('searchbox').fill('uncomment');
  await play.button(/^Change .*\/$/).click();
  await page.keyboard.press('Alt+C');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('textbox', { name: 'ai/agent.ts' })).toBeFocused();
  await page.keyboard.press('ControlOrMeta+/');
  await page.keyboard.press('Alt+C');
  await expect(play.code).toHaveText(/^\/\/\sone$/);
});

test('the native menu shows a changed shortcut', async ({ openDesktop, home }) => {
  const preferences = { 'keys.map.open': 'Mod+Alt+ArrowUp' };
  await writeFile(join(home, 'settings.json'), JSON.stringify({ format: 1, preferences }));
  const { app } = await openDesktop();
  await expect
    .poll(() =>
      app.evaluate(({ Menu }) => Menu.getApplicationMenu()?.getMenuItemById('map.open')?.accelerator),
    )
    .toBe('CmdOrCtrl+Alt+Up');
});
