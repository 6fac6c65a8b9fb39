import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { writeMapFile } from '../../engine/host/map-files';
import { loadShippedContent } from '../../engine/host/shipped-mods';
import { expect, test } from '../../tests/support/fixtures';
import { mapPage } from '../../tests/support/map-page';
import type { StrokeCost } from '../brush.bench';
import { TILE, tiledMap } from './tiled-map';

const SIDES = [TILE, 1024];
const CASES = [
  { tool: 'Raise', overlay: 'Build space', key: 'B' },
  { tool: 'Terrain', overlay: 'Walking distance', key: 'Shift+W' },
  { tool: 'Objects', overlay: 'Site worth', key: 'Shift+V' },
  { tool: 'Ridge', overlay: 'Height', key: 'C' },
];
const STROKES = 3;
const MOVES = 6;
const WINDOW = { width: 1024, height: 560 };

const median = (values: number[]) => values.toSorted((one, other) => one - other)[values.length >> 1];

/** Opens a map, and gives the function that makes a stroke on it and tells its cost. */
async function openEditor(browser: Browser, url: string) {
  const page = await browser.newPage({ viewport: WINDOW });
  await page.goto(url);
  const editor = mapPage(page);
  const ofBrowser = await browser.newBrowserCDPSession();
  const ofPage = await page.context().newCDPSession(page);
  await ofPage.send('Performance.enable', { timeDomain: 'threadTicks' });
  const clocks = async () => {
    const { metrics } = await ofPage.send('Performance.getMetrics');
    const { processInfo } = await ofBrowser.send('SystemInfo.getProcessInfo');
    return {
      page: metrics.find(({ name }) => name === 'TaskDuration')!.value * 1000,
      whole: processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0) * 1000,
    };
  };
  await editor.pick('Symmetry', 'Two mirrors');
  await editor.button('Water').click();
  await editor.goToStart(1);

  return async ({ tool, overlay, key }: (typeof CASES)[number]) => {
    await editor.choose(tool);
    const legend = page.getByLabel(`Legend: ${overlay}`);
    if (!(await legend.isVisible())) await page.keyboard.press(key);
    await expect(legend).toBeVisible();
    await editor.hover([-200, 120]);
    await editor.still();
    const before = await clocks();
    await page.mouse.down();
    for (let move = 1; move <= MOVES; move++) {
      await editor.hover([-200 + (400 * move) / MOVES, 120]);
      await editor.drawn();
    }
    await page.mouse.up();
    await editor.drawn();
    const after = await clocks();
    await expect(page).toHaveTitle(/•/);
    await page.keyboard.press('ControlOrMeta+Z');
    await editor.still();
    return { page: after.page - before.page, whole: after.whole - before.whole };
  };
}

test('strokes', async ({ browser, serve, folder }) => {
  const content = await loadShippedContent();
  const editors = [];
  for (const side of SIDES) {
    const path = join(folder, `${side}.map.json`);
    await writeMapFile(path, tiledMap(side, content), content);
    editors.push(await openEditor(browser, await serve(path)));
  }
  const costs: StrokeCost[] = [];
  for (const one of CASES) {
    const runs = editors.map(() => [] as { page: number; whole: number }[]);
    // The sizes take turns, so that other work on the machine weighs on both alike.
    for (let turn = 0; turn < STROKES; turn++) {
      for (const [size, stroke] of editors.entries()) runs[size].push(await stroke(one));
    }
    const medians = (clock: 'page' | 'whole') =>
      runs.map((ofSize) => median(ofSize.map((run) => run[clock])));
    costs.push({ tool: one.tool, overlay: one.overlay, page: medians('page'), whole: medians('whole') });
  }
  console.log(JSON.stringify(costs));
});
