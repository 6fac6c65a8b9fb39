import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { writeNativeMap } from '../../engine/formats/native/write-native';
import { loadShippedContent } from '../../engine/host/shipped-mods';
import { createMap } from '../../engine/map/map-data';

const SIDE = 32;

/** Writes a small, flat map, which is quick to draw. Starts are given as `[x, y]`. */
export async function writeMeadow(folder: string, starts: number[][]) {
  const content = await loadShippedContent();
  const ground = content.terrains.findIndex((terrain) => terrain.class === 'arable');
  const map = createMap({ width: SIDE, height: SIDE, wrapX: false, wrapY: false }, ground);
  map.info.name = 'Meadow';
  map.starts = starts.map(([x, y]) => y * SIDE + x);
  const path = join(folder, 'meadow.map.json');
  await writeFile(path, writeNativeMap(map, content));
  return path;
}

/** Works the Playtest and Scripts workspaces, and reads what they show. */
export function playPage(page: Page) {
  const region = (name: string | RegExp) => page.getByRole('region', { name });
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const code = page.locator('.monaco-editor .view-lines');
  const players = region('Players').getByRole('button');

  return {
    region,
    button,
    code,
    players,
    canvas: page.locator('canvas[aria-label="Game"]'),
    clock: page.getByRole('timer'),

    /** The smallest of a figure among the players; 0 before the first report. */
    async fewest(figure: string) {
      const counts = (await players.getByTitle(figure).allInnerTexts()).map(Number);
      return counts.length > 0 ? Math.min(...counts) : 0;
    },

    async openScript(path: string) {
      await page.keyboard.press('ControlOrMeta+P');
      await page.getByPlaceholder('Type the name of a script').fill(path);
      await expect(page.getByRole('option', { selected: true })).toHaveAttribute('data-value', path);
      await page.keyboard.press('Enter');
      await expect(page.getByRole('textbox', { name: path })).toBeFocused();
    },

    /** Replaces the open file's text. */
    async write(text: string) {
      await page.keyboard.press('ControlOrMeta+A');
      await page.keyboard.insertText(text);
    },
  };
}
