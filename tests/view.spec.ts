import { readFile } from 'node:fs/promises';
import { expect, SAMPLE_MAP, test } from './support/fixtures';
import { mapPage } from './support/map-page';
import { writeMeadow } from './support/play-page';

test('the first map finds its shaders compiled, and an idle view draws nothing', async ({ openServed }) => {
  const page = await openServed();
  const editor = mapPage(page);
  await page.addInitScript(() => {
    // eslint-disable-next-line @typescript-eslint/unbound-method
    const { linkProgram } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.linkProgram = function (program) {
      const { dataset } = document.documentElement;
      dataset.programs = String(Number(dataset.programs ?? 0) + 1);
      linkProgram.call(this, program);
    };
  });
  await page.reload();
  const programs = await page.locator('html[data-programs]').getAttribute('data-programs');
  await page.getByRole('button', { name: /^New map/ }).click();
  await editor.button('Create').click();
  await editor.still();
  await expect(page.locator('html')).toHaveAttribute('data-programs', programs!);
  const frames = await editor.frames();
  await editor.drawn();
  expect(await editor.frames()).toBe(frames);
});

test('the view pans, zooms, orbits and follows the minimap, without editing the map', async ({
  openServed,
}) => {
  const page = await openServed(SAMPLE_MAP);
  const editor = mapPage(page);
  await editor.goToStart(1);
  expect(Number(await editor.canvas.getAttribute('data-draw-calls'))).toBeLessThan(200);

  async function dragWith(button, from, to) {
    await editor.hover(from);
    await page.mouse.down({ button });
    await editor.hover(to);
    await page.mouse.up({ button });
  }

  const start = await editor.nodeAt([0, 0]);
  await dragWith('right', [0, 0], [120, 60]);
  expect(await editor.nodeAt([120, 60])).toEqual(start);

  await page.mouse.wheel(0, -300);
  await editor.still();
  expect(await editor.nodeAt([121, 60])).toEqual(start);

  // Half a turn puts the east on the left.
  await dragWith('middle', [-300, 0], [300, 0]);
  expect((await editor.nodeAt([-150, 0])).x).toBeGreaterThan((await editor.nodeAt([150, 0])).x);
  await page.keyboard.press('Shift+Home');
  const before = await editor.nodeAt([0, 0]);
  for (let tap = 0; tap < 3; tap++) await page.keyboard.press('ArrowRight');
  expect((await editor.nodeAt([1, 0])).x).toBeGreaterThan(before.x);

  await page.locator('canvas[aria-label="Minimap"]').click();
  const { x, y } = await editor.nodeAt([0, 0]);
  const { width, height } = JSON.parse(await readFile(SAMPLE_MAP, 'utf8'));
  expect(Math.hypot(x - width / 2, y - height / 2)).toBeLessThan(3);
  await expect(page).not.toHaveTitle(/•/);
});

test('the quality follows the settings and the palette, and is kept', async ({ openServed, folder }) => {
  const page = await openServed(await writeMeadow(folder, [[10, 10]]));
  const editor = mapPage(page);
  const width = async () => Number(await editor.canvas.getAttribute('width'));
  await editor.still();
  const fullWidth = Math.floor((await editor.canvas.boundingBox())!.width);

  await page.keyboard.press('ControlOrMeta+,');
  await editor.button('High').click();
  await editor.button('30').click();
  await expect.poll(width).toBe(fullWidth);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('ControlOrMeta+K');
  await page.getByPlaceholder('Type a command').fill('quality automatic');
  await page.getByRole('option', { name: '3D quality: Automatic' }).click();
  // These tests draw with the processor.
  await expect(editor.canvas).toHaveAttribute('data-quality', 'low');
  await expect.poll(width).toBeLessThan(fullWidth);

  await page.reload();
  await editor.still();
  await page.keyboard.press('ControlOrMeta+,');
  for (const choice of ['Automatic', '30'])
    await expect(editor.button(choice)).toHaveAttribute('aria-pressed', 'true');
});
