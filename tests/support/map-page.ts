import type { Page } from '@playwright/test';

/** Pixels right of and below the middle of the map view. */
export type Spot = [number, number];

/** Works the map editor with the mouse and keyboard, and reads what it shows. */
export function mapPage(page: Page) {
  const canvas = page.locator('canvas[aria-label="Map"]');
  const status = page.locator('footer[aria-label="Status"]');
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const drawn = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const frames = async () => Number(await canvas.getAttribute('data-frames'));

  async function hover([right, down]: Spot) {
    const box = (await canvas.boundingBox())!;
    await page.mouse.move(box.x + box.width / 2 + right, box.y + box.height / 2 + down);
  }

  /** Waits until the camera has come to rest. */
  async function still() {
    await drawn();
    await canvas.and(page.locator('[data-frames]:not([data-drawing])')).waitFor();
  }

  /** What the status bar says of the node under the pointer. */
  async function node() {
    const [, x, y, height] = /(\d+), (\d+) · Height (\d+)/.exec(await status.innerText())!.map(Number);
    return { x, y, height };
  }

  return {
    canvas,
    node,
    status,
    button,
    drawn,
    frames,
    hover,
    still,

    choose: (tool: string) =>
      page.getByRole('group', { name: 'Tools' }).getByRole('button', { name: tool, exact: true }).click(),

    /** Chooses from a drop-down list. */
    async pick(label: string, option: string) {
      await page.getByRole('combobox', { name: label, exact: true }).click();
      await page.getByRole('option', { name: option, exact: true }).click();
      await page.getByRole('listbox').waitFor({ state: 'detached' });
    },

    slide: (label: string, value: number) => page.getByRole('slider', { name: label }).fill(String(value)),

    async drag(first: Spot, ...rest: Spot[]) {
      await hover(first);
      await page.mouse.down();
      for (const spot of rest) await hover(spot);
      await page.mouse.up();
    },

    async goToStart(player: number) {
      await page
        .getByRole('region', { name: 'Starts', exact: true })
        .getByRole('button', { name: new RegExp(`^Player ${player}\\b`) })
        .click();
      await still();
    },

    async nodeAt(spot: Spot) {
      await hover(spot);
      await drawn();
      return node();
    },
  };
}
