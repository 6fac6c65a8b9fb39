import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { writeNativeMap } from '../../engine/formats/native/write-native';
import { loadShippedContent } from '../../engine/host/shipped-mods';
import { createMap } from '../../engine/map/map-data';
import { CameraRig } from '../../renderer/viewport/camera-rig';
import { pointOf } from '../../renderer/viewport/surface';

const SIDE = 32;
const SHAPE = { width: SIDE, height: SIDE, wrapX: false, wrapY: false };
const START_DISTANCE = 21;

/** Writes a small, flat map, which is quick to draw. Starts, and objects by id, are given as `[x, y]`. */
export async function writeMeadow(
  folder: string,
  starts: number[][],
  objects: Record<string, number[]> = {},
) {
  const content = await loadShippedContent();
  const ground = content.terrains.findIndex((terrain) => terrain.class === 'arable');
  const map = createMap(SHAPE, ground);
  map.info.name = 'Meadow';
  map.starts = starts.map(([x, y]) => y * SIDE + x);
  for (const [id, [x, y]] of Object.entries(objects))
    map.objects[y * SIDE + x] = content.objects.findIndex((object) => object.id === id);
  const path = join(folder, 'meadow.map.json');
  await writeFile(path, writeNativeMap(map, content));
  return path;
}

/** Writes a mod for the Valefolk that holds `data`, and a meadow with one start. */
export async function writeMeadowMod(folder: string, data: object) {
  const mod = join(folder, 'short');
  await mkdir(join(mod, 'data'), { recursive: true });
  await writeMeadow(mod, [[16, 16]]);
  const manifest = { format: 1, id: 'short', name: 'Short', version: '1.0.0' };
  await writeFile(join(mod, 'mod.json'), JSON.stringify({ ...manifest, dependencies: { valefolk: '*' } }));
  await writeFile(join(mod, 'data/short.json'), JSON.stringify(data));
  return mod;
}

/** Works the Playtest and Scripts workspaces, and reads what they show. */
export function playPage(page: Page) {
  const region = (name: string | RegExp) => page.getByRole('region', { name });
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const code = page.locator('.monaco-editor .view-lines');
  const canvas = page.locator('canvas[aria-label="Game"]');
  const players = region('Players').getByRole('button');

  return {
    region,
    button,
    code,
    players,
    canvas,
    clock: page.getByRole('timer'),

    /** The smallest of a figure among the players; 0 before the first report. */
    async fewest(figure: string) {
      const counts = (await players.getByTitle(figure).allInnerTexts()).map(Number);
      return counts.length > 0 ? Math.min(...counts) : 0;
    },

    async choose(label: string, option: string) {
      await page.getByLabel(label, { exact: true }).click();
      await page.getByRole('option', { name: option, exact: true }).click();
    },

    async dropSave(bytes: Iterable<number>) {
      const dataTransfer = await page.evaluateHandle(
        (values) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([new Uint8Array(values)], 'a.wssave'));
          return transfer;
        },
        [...bytes],
      );
      await page.dispatchEvent('main', 'drop', { dataTransfer });
    },

    /** Clicks a node of the meadow, while the view is as it began, on `middle`. */
    async clickNode(middle: number[], node: number[]) {
      const meadow = createMap(SHAPE, 0);
      const pointAt = ([x, y]: number[]) => pointOf(meadow, y * SIDE + x);
      const box = (await canvas.boundingBox())!;
      const rig = new CameraRig(() => {});
      rig.relief = meadow;
      rig.resize(box.width, box.height);
      rig.set({ x: pointAt(middle).x, z: pointAt(middle).z, distance: START_DISTANCE });
      const { x, y } = rig.locate(meadow, pointAt(node));
      await page.mouse.click(box.x + x, box.y + y);
    },

    async openScript(path: string) {
      await page.keyboard.press('ControlOrMeta+P');
      await page.getByPlaceholder('Type the name of a script').fill(path);
      await expect(page.getByRole('option', { selected: true })).toHaveAttribute('data-value', path);
      await page.keyboard.press('Enter');
      await expect(page.getByRole('textbox', { name: path })).toBeFocused();
    },

    /** Begins an override of a dependency's file, such as `base/ai/agent.ts`. */
    async override(path: string) {
      await this.openScript(path);
      await button('Override in my mod').click();
      await expect(
        page.getByRole('textbox', { name: path.replace(/^.*?\//, ''), exact: true }),
      ).toBeFocused();
    },

    /** Replaces the open file's text. */
    async write(text: string) {
      await page.keyboard.press('ControlOrMeta+A');
      await page.keyboard.insertText(text);
    },
  };
}
