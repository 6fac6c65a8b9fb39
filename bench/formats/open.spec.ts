import { basename, dirname } from 'node:path';
import { expect, test } from '../../tests/support/fixtures';
import { mapPage } from '../../tests/support/map-page';
import type { LoadRound } from '../widelands-load.bench';
import { inScratchFolder } from '../measure';
import { openInWidelands } from './widelands-peer';

const ROUNDS = 5;

test('opens the map in the app and in Widelands, in turn', async ({ openServed }) => {
  const map = process.env.MAP_TO_OPEN!;
  const page = await openServed(dirname(map));
  await page.setViewportSize({ width: 800, height: 600 });
  const editor = mapPage(page);
  const rounds: LoadRound[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.reload();
    await page.getByRole('menuitem', { name: 'File' }).waitFor();
    await page.keyboard.press('ControlOrMeta+O');
    await editor.button(basename(map)).click();
    const times = await editor.button('Open').evaluate(
      (button: HTMLElement) =>
        new Promise<{ loaded: number; shown: number }>((done) => {
          const start = performance.now();
          let loaded = 0;
          new MutationObserver(() => {
            const canvas = document.querySelector<HTMLElement>('canvas[aria-label="Map"]');
            if (canvas) loaded ||= performance.now() - start;
            if (canvas?.dataset.frames) done({ loaded, shown: performance.now() - start });
          }).observe(document.body, { subtree: true, childList: true, attributes: true });
          button.click();
        }),
    );
    await editor.still();
    const peer = await inScratchFolder((scratch) => openInWidelands(map, scratch));
    expect(peer).toBeDefined();
    rounds.push({ ...times, peer: peer!.loadMs });
  }
  console.log(JSON.stringify(rounds));
});
