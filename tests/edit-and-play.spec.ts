import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readMapFile } from '../engine/host/map-files';
import { loadShippedContent } from '../engine/host/shipped-mods';
import { expect, hasRealMaps, REAL_MAPS, SAMPLE_MAP, test } from './support/fixtures';
import { mapPage, type Spot } from './support/map-page';
import { writeAgentMod } from './support/test-agent';

// Open ground near the first start, on each of the maps.
const HILL: Spot = [-190, 90];
const WOOD: Spot[] = [
  [0, 220],
  [90, 230],
];
const RISE = 6;

const MAPS = [
  { name: 'the sample', path: SAMPLE_MAP },
  { name: 'Crater.wmf', path: join(REAL_MAPS, 'widelands/Crater.wmf') },
  { name: 'World8.swd', path: join(REAL_MAPS, 'settlers2/World8.swd') },
];

for (const { name, path } of MAPS) {
  test(`on the desktop, ${name} is reshaped, saved, reopened and played`, async ({
    openDesktop,
    folder,
  }, info) => {
    test.skip(path !== SAMPLE_MAP && !hasRealMaps, 'The folder of real maps is not here');
    const content = await loadShippedContent();
    const { map: original } = await readMapFile(path, content);
    const desktop = await openDesktop();
    const { page } = desktop;
    const editor = mapPage(page);
    const saved = join(folder, 'reshaped.map.json');
    const readSaved = async () => (await readMapFile(saved, content)).map;
    const save = async (command: string) => {
      await desktop.clickMenu(command);
      await expect(page).not.toHaveTitle(/•/);
    };

    await desktop.pickInDialogs(path);
    await page.getByRole('button', { name: /^Open/ }).first().click();
    await editor.goToStart(1);

    const foot = await editor.nodeAt(HILL);
    const top = foot.y * original.width + foot.x;
    await editor.choose('Raise');
    await editor.hover(HILL);
    await page.mouse.down();
    await expect
      .poll(async () => (await editor.node()).height, { intervals: [50] })
      .toBeGreaterThanOrEqual(foot.height + RISE);
    await page.mouse.up();
    await editor.choose('Objects');
    await editor.slide('Density', 100);
    await editor.drag(WOOD[0], WOOD[1]);

    if (path === SAMPLE_MAP) {
      // The unsaved map and its history go on in a mod with another palette.
      const root = await writeAgentMod(folder, '');
      await writeFile(join(root, 'data/moss.json'), '{ "terrains": { "moss": { "like": "meadow" } } }');
      await desktop.pickInDialogs(root);
      await desktop.clickMenu('mod.open');
      await expect(page.getByRole('treeitem', { name: 'moss.json' })).toBeVisible();
      await desktop.clickMenu('view.map');
    }

    await page.keyboard.press('ControlOrMeta+Z');
    await editor.button('Undo raise ground').click();
    await expect(editor.button('Undo')).toBeDisabled();
    expect(await editor.nodeAt(HILL)).toEqual(foot);
    await page.keyboard.press('ControlOrMeta+Shift+Z');
    await editor.button('Redo place objects').click();
    await expect(page).toHaveTitle(/•/);

    await desktop.pickInDialogs(saved);
    await save('map.saveAs');
    const edited = await readSaved();
    const planted = [...edited.objects].filter((object, node) => object !== original.objects[node]);
    expect(edited.heights[top]).toBeGreaterThanOrEqual(foot.height + RISE);
    expect(planted.length).toBeGreaterThan(10);
    expect(planted.every((object) => content.objects[object].tags.includes('tree'))).toBe(true);
    expect({ ...edited, heights: original.heights, objects: original.objects }).toEqual(original);

    const summit = await editor.nodeAt(HILL);
    await desktop.clickMenu('map.close');
    await expect(editor.canvas).toBeHidden();
    await page.keyboard.press('ControlOrMeta+O');
    await editor.goToStart(1);
    await expect(editor.button('Undo')).toBeDisabled();
    expect(await editor.nodeAt(HILL)).toEqual(summit);
    await page.screenshot({ path: info.outputPath('edited.png') });

    await page.keyboard.press('F5');
    await page.getByRole('button', { name: /^Top/ }).click();
    const buildings = page.getByRole('region', { name: 'Players' }).locator('button [title="Buildings"]');
    await expect
      .poll(async () => (await buildings.allInnerTexts()).filter((count) => Number(count) >= 5).length, {
        timeout: 60_000,
      })
      .toBe(original.starts.length);
    await page.keyboard.press('F6');
    await page.screenshot({ path: info.outputPath('played.png') });
  });
}
