import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './support/fixtures';
import { playPage, writeMeadow } from './support/play-page';

test.use({ actionTimeout: 30_000 });

const PROBLEMS = 'Problems of the mod';

test('the next Play uses an unsaved override, and new terrain reaches the open map', async ({
  openServed,
  folder,
  home,
}) => {
  const page = await openServed(await writeMeadow(folder, [[16, 16]]));
  const play = playPage(page);
  const root = join(home, 'mods/my-changes');
  await expect(page).toHaveTitle(/Meadow/);
  await play.override('base/rules/economy.csv');
  await expect(play.code).not.toContainText('RETRY_SECONDS');

  await play.write('name,value\nBUILD_SECONDS,slow');
  await play.button('1 error and 0 warnings in the mod').click();
  await expect(play.region(PROBLEMS)).toContainText(/rules\/economy.csv:2 .*"slow" is not a number/);
  await page.keyboard.press('F5');
  await expect(page.getByText('A mistake in rules/economy.csv, line 2')).toBeVisible();
  await play.button('Go to the line').click();
  await expect(page.getByText('Line 2, column 1')).toBeVisible();

  await play.write('name,value\nBUILD_SECONDS,600');
  await play.button('64×').click();
  await page.keyboard.press('F5');
  await expect(play.clock).toHaveText(/^0:(0[4-9]|[1-5])/);
  await page.keyboard.press('F6');
  await expect(play.region(PROBLEMS)).toContainText('No problems');
  await expect.poll(() => play.fewest('Workers')).toBeGreaterThan(0);
  expect(await play.fewest('Buildings')).toBe(1);

  await page.keyboard.press('Shift+F5');
  await play.button('Map').click();
  await mkdir(join(root, 'data'));
  await writeFile(
    join(root, 'data/ground.json'),
    '{ "terrains": { "moss": { "like": "meadow", "name": "Soft moss" } } }',
  );
  await expect(play.button('Soft moss')).toBeAttached();
  await expect(page).not.toHaveTitle(/•/);
});

test('a new behaviour is written with completion, mended and run', async ({ openServed, folder }) => {
  const page = await openServed(await writeMeadow(folder, [[16, 16]]));
  const play = playPage(page);
  const listed = play.region(PROBLEMS).getByRole('button');
  const complete = async (typed: string, word: string) => {
    await page.keyboard.insertText(typed);
    await page.keyboard.press('Control+Space');
    await expect(page.locator('.suggest-widget .focused')).toContainText(word);
    await page.keyboard.press('Tab');
  };
  await play.button('Scripts').click();
  await play.button('New behaviour').click();
  await page.getByRole('dialog').getByLabel('Name').fill('hoard');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('textbox', { name: 'ai/hoard.behaviour.ts' })).toBeFocused();

  await page.keyboard.press('ControlOrMeta+Shift+M');
  await play.code.getByText('turns', { exact: true }).nth(2).click();
  await page.keyboard.press('End');
  await complete("\nlog('Hoard', survey.stock.boar", 'boards');
  await complete(', T.SLEEP_S', 'SLEEP_SECONDS');
  await page.keyboard.insertText(');\nlog(survey.stock.stoen);');
  // That this is the only problem also shows that the imports from the base mod resolve.
  await expect(listed).toHaveText([
    /ai\/hoard.behaviour.ts:15 Property 'stoen' does not exist.*Did you mean 'stone'/,
  ]);
  await expect(page.locator('.squiggly-error')).toHaveCount(1);
  await listed.click();
  await expect(page.getByText(/Line 15, column [1-9]\d/)).toBeVisible();
  await page.keyboard.press('Home');
  await page.keyboard.press('Shift+End');
  await page.keyboard.insertText("if (memory.turns > 1) throw new Error('<b>enough</b>');");
  await expect(listed).toHaveCount(0);

  await page.keyboard.press('F5');
  await play.button('64×').click();
  const output = play.region('Script console');
  await expect(output.getByRole('log')).toContainText(/Hoard \d+ 60\s+ai\/hoard.behaviour.ts:14/);
  await expect(listed).toHaveText([/ai\/hoard.behaviour.ts:15 <b>enough<\/b>/]);
  await output.getByRole('button', { name: /:15 <b>enough/ }).click();
  await expect(page.getByText('Line 15, column 1')).toBeVisible();

  await page.keyboard.insertText('for (;;);');
  await page.keyboard.press('F5');
  await expect(output.getByRole('button', { name: /hoard.behaviour.ts:\d+ .*endless loop/ })).toBeVisible();
  await page.keyboard.press('Shift+F5');
  await expect(play.code).toContainText('for (;;);');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(play.code).not.toContainText('for (;;);');
  await expect(page).toHaveTitle(/^•/);
});

test('a new mod follows other programs, and neither a clash nor a deletion loses anything', async ({
  openServed,
  home,
}) => {
  const page = await openServed();
  const play = playPage(page);
  const item = (name: string) => page.getByRole('treeitem', { name });
  const root = join(home, 'mods/river-folk');
  const textOf = (path: string) => readFile(join(root, path), 'utf8');
  const trashed = async () => {
    const found = await readdir(join(home, 'trash'), { recursive: true, withFileTypes: true });
    const files = found.filter((entry) => entry.isFile());
    return Promise.all(files.map(({ parentPath, name }) => readFile(join(parentPath, name), 'utf8')));
  };
  await page.getByRole('button', { name: /^New mod/ }).click();
  await page.getByRole('dialog').getByLabel('Name').fill('River folk');
  await page.getByRole('radio', { name: /^AI/ }).check();
  await play.button('Create').click();
  await expect(item('River folk')).toBeVisible();

  await item('ai.json').click();
  await expect(play.code).toContainText('"ais"');
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.insertText(',"terr');
  await page.keyboard.press('Control+Space');
  await expect(page.locator('.suggest-widget .focused')).toContainText('terrains');
  await play.button('Discard unsaved edits').click();

  const markup = '<img src=x onerror=alert(1)>';
  await writeFile(join(root, 'mod.json'), (await textOf('mod.json')).replace('"River folk"', `"${markup}"`));
  await writeFile(join(root, 'notes.md'), '\ufeffone\r\n');
  await expect(item(markup)).toBeVisible();
  await item('notes.md').click();
  await writeFile(join(root, 'notes.md'), '\ufeffone\r\ntwo\r\n');
  await expect(play.code).toContainText('two');

  await page.keyboard.insertText(`${markup}\n`);
  await writeFile(join(root, 'notes.md'), '\ufefftheirs\r\n');
  await page.getByRole('dialog').getByRole('button', { name: 'Compare' }).click();
  await expect(page.locator('.monaco-diff-editor')).toContainText('theirs');
  await play.button('Keep mine').click();
  await play.button('Save file').click();
  await expect.poll(() => textOf('notes.md')).toBe(`\ufeff${markup}\r\none\r\ntwo\r\n`);
  expect(await trashed()).toEqual(['\ufefftheirs\r\n']);

  await item('notes.md').dragTo(item('data'));
  await expect.poll(() => existsSync(join(root, 'data/notes.md'))).toBe(true);
  await item('notes.md').press('F2');
  await page.keyboard.insertText('plan');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('navigation', { name: 'Open files' })).toContainText('plan.md');

  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('ControlOrMeta+Shift+F');
  await page.getByLabel('Search in the mod').fill('onerror');
  await expect(play.region('Search results').getByRole('button')).toHaveText([/<img src=x/, /<img src=x/]);
  await expect(page.locator('img[src=x]')).toHaveCount(0);

  await play.button('Files').click();
  await item('plan.md').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Delete…' }).click();
  await play.button('Delete').click();
  await expect(item('plan.md')).toBeHidden();
  expect(await trashed()).toContain(`\ufeff${markup}\r\none\r\ntwo\r\n`);
});
