import { once } from 'node:events';
import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, SAMPLE_MAP, test } from '../../tests/support/fixtures';
import { mapPage } from '../../tests/support/map-page';
import { playPage } from '../../tests/support/play-page';
import { spawnWaystead, stop } from '../../tests/support/waystead';
import type { Holdings } from '../leaks.bench';

const MINUTES = Number(process.env.WAYSTEAD_MINUTES ?? 1);
/** Between rounds, which keeps a long run from taking over the machine. */
const PAUSE_SECONDS = Number(process.env.WAYSTEAD_PAUSE ?? 0);
const LEAST_ROUNDS = 6;
const HOST_OPTIONS = `--expose-gc --require ${JSON.stringify(join(import.meta.dirname, 'host-heap.cjs'))}`;

declare global {
  /** The live WebGL contexts, and the objects made in them and not yet deleted. */
  function countGl(): { contexts: number; glObjects: number };
}

function watchGl() {
  const counts = new WeakMap<WebGL2RenderingContext, number>();
  const seen: WeakRef<WebGL2RenderingContext>[] = [];
  const calls = WebGL2RenderingContext.prototype as unknown as Record<
    string,
    (...values: unknown[]) => unknown
  >;
  for (const kind of ['Buffer', 'Texture', 'Program', 'Framebuffer', 'Renderbuffer', 'VertexArray']) {
    for (const [verb, change] of Object.entries({ create: 1, delete: -1 })) {
      const call = calls[verb + kind];
      calls[verb + kind] = function (this: WebGL2RenderingContext, ...values) {
        if (!counts.has(this)) seen.push(new WeakRef(this));
        counts.set(this, (counts.get(this) ?? 0) + change);
        return call.apply(this, values);
      };
    }
  }
  globalThis.countGl = () => {
    const live = seen.flatMap((one) => one.deref() ?? []).filter((gl) => !gl.isContextLost());
    return { contexts: live.length, glObjects: live.reduce((sum, gl) => sum + counts.get(gl)!, 0) };
  };
}

test.use({ viewport: { width: 1100, height: 620 } });

test('leaks', async ({ page, folder, home }) => {
  const path = join(folder, 'mine.map.json');
  await copyFile(SAMPLE_MAP, path);
  await page.addInitScript(watchGl);
  const host = spawnWaystead({ folder, home }, ['serve', path], { NODE_OPTIONS: HOST_OPTIONS });
  page.on('close', () => void stop(host));
  const lines = createInterface(host.stdout);
  const hostLine = async () => String(await once(lines, 'line'));
  const faults: Error[] = [];
  page.on('pageerror', (error) => faults.push(error));
  await page.goto(await hostLine());
  const [editor, play] = [mapPage(page), playPage(page)];
  const session = await page.context().newCDPSession(page);
  const { keyboard } = page;

  async function command(title: string) {
    await keyboard.press('ControlOrMeta+K');
    await page.getByPlaceholder('Type a command').fill(title);
    await page.getByRole('option', { name: title }).first().click();
  }

  async function edit() {
    await editor.goToStart(1);
    await editor.choose('Raise');
    for (const overlay of ['B', 'Shift+W', 'Shift+V', 'Shift+A']) {
      await keyboard.press(overlay);
      await editor.drag([-100, 100], [0, 120], [100, 100]);
      await editor.still();
      await keyboard.press('ControlOrMeta+Z');
      await keyboard.press(overlay);
    }
  }

  async function playAndRewind() {
    await keyboard.press('F5');
    await play.button('Top').click();
    await expect.poll(() => play.fewest('Buildings')).toBeGreaterThan(2);
    await keyboard.press('F6');
    await command('Go to the start');
    await expect(play.clock).toHaveText('0:00:00');
    await keyboard.press('Shift+F5');
  }

  async function visitWorkspaces() {
    for (const workspace of await page
      .getByRole('navigation', { name: 'Workspaces' })
      .getByRole('button')
      .all()) {
      await workspace.click();
      await editor.drawn();
    }
    await keyboard.press('ControlOrMeta+1');
  }

  async function reopen() {
    await command('Open the sample map');
    await expect(editor.button(/^Redo/)).toBeDisabled();
    await editor.still();
  }

  async function holdings(): Promise<Holdings> {
    for (let pass = 0; pass < 2; pass++) await session.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
    host.stdin.write('\n');
    const { heapUsed, external, rss } = JSON.parse(await hostLine()) as NodeJS.MemoryUsage;
    return {
      hostHeapKilobytes: Math.round((heapUsed + external) / 1000),
      hostKilobytes: Math.round(rss / 1000),
      heapKilobytes: Math.round(usedSize / 1000),
      bufferKilobytes: Math.round(backingStorageSize / 1000),
      listeners: jsEventListeners,
      elements: nodes,
      workers: page.workers().length,
      gpuObjects: Number(await editor.canvas.getAttribute('data-gpu-objects')),
      ...(await page.evaluate(() => countGl())),
    };
  }

  const end = Date.now() + MINUTES * 60_000;
  for (let round = 0; round < LEAST_ROUNDS || Date.now() < end; round++) {
    for (const step of [edit, playAndRewind, visitWorkspaces, reopen]) await step();
    const held = await holdings();
    console.log(JSON.stringify([held]));
    console.error(`Round ${round + 1}: ${Object.values(held).join(' ')}`);
    expect(faults).toEqual([]);
    await page.waitForTimeout(PAUSE_SECONDS * 1000);
  }
});
