import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** With a folder named here, every screen is checked and pictured in both themes. */
const SHOTS = process.env.WAYSTEAD_SHOTS;
const THEMES = ['light', 'dark'] as const;

const [width, height, deviceScaleFactor = 1] = (process.env.WAYSTEAD_SCREEN ?? '1280x720')
  .split(/[x@]/)
  .map(Number);
/** For `test.use`. */
export const SCREEN = { viewport: { width, height }, deviceScaleFactor };

/** Goes from screen to screen by keyboard, and runs axe on each. */
export function screens(page: Page) {
  const dialog = page.getByRole('dialog');
  let visited = 0;
  page.setDefaultTimeout(20_000);

  async function run(command: string) {
    await page.keyboard.press('ControlOrMeta+K');
    await page.getByPlaceholder('Type a command').fill(command);
    await expect(page.getByRole('option', { selected: true })).toContainText(command);
    await page.keyboard.press('Enter');
    await page.getByPlaceholder('Type a command').waitFor({ state: 'detached' });
  }

  /** The screens share their parts, so for a quick walk the themes take turns. */
  async function check(name: string) {
    for (const theme of SHOTS ? THEMES : [THEMES[visited++ % 2]]) {
      await page.emulateMedia({ colorScheme: theme });
      await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ resultTypes: ['violations'] })
        .analyze();
      const grave = violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) =>
          nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
        );
      expect.soft(grave, `${name}, ${theme}`).toEqual([]);
      if (SHOTS) await page.screenshot({ path: join(SHOTS, `${name}-${theme}.png`) });
    }
  }

  /** Checks the dialogs that these commands open. Without screenshots, only the first `quick` of them. */
  async function checkDialogs(commands: string[], quick = commands.length) {
    for (const command of SHOTS ? commands : commands.slice(0, quick)) {
      await run(command);
      await expect(dialog).toBeVisible();
      await check(command.toLowerCase().replace(/\W+/g, '-'));
      await page.keyboard.press('Escape');
      await expect(dialog).toBeHidden();
    }
  }

  /** Checks what each button of a navigation shows. Without screenshots, only the one at `quick`. */
  async function checkTabs(navigation: string, name: string, quick: number) {
    const tabs = page.getByRole('navigation', { name: navigation }).getByRole('button');
    await tabs.first().waitFor();
    for (const [at, tab] of (await tabs.all()).entries()) {
      if (!SHOTS && at !== quick) continue;
      if (at > 0) await tab.click();
      await check(`${name}-${at}`);
    }
  }

  return { run, check, checkDialogs, checkTabs, isThorough: SHOTS !== undefined };
}
