import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { ROOT } from '../../build/project.js';
import { playPage } from '../support/play-page';

const ENDINGS = { Table: 'csv', Script: 'ts', Data: 'json' };

/** Does what the tutorials tell their reader to do. */
export function reader(page: Page) {
  const play = playPage(page);
  const { keyboard } = page;
  const dialog = page.getByRole('dialog');

  async function menu(name: string, item: string) {
    await page.getByRole('menuitem', { name, exact: true }).click();
    await page.getByRole('menu').getByText(item).click();
  }

  async function answer(text: string) {
    await dialog.getByRole('textbox').first().fill(text);
    await keyboard.press('Enter');
    await expect(dialog).toBeHidden();
  }

  async function create(item: string, kind: string, name: string) {
    await menu('File', item);
    await dialog.getByText(kind, { exact: true }).click();
    await answer(name);
  }

  async function paste(text: string) {
    await play.code.filter({ visible: true }).click();
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await keyboard.press('ControlOrMeta+A');
    await keyboard.press('ControlOrMeta+V');
  }

  return {
    ...play,
    dialog,
    menu,
    answer,
    paste,
    newMod: (template: string, name: string) => create('New mod', template, name),

    async newFile(kind: keyof typeof ENDINGS, name: string, text: string) {
      await create('New file', kind, name);
      await expect(page.getByRole('textbox', { name: `/${name}.${ENDINGS[kind]}` })).toBeFocused();
      await paste(text);
    },

    goTo: (name: string) =>
      page.getByRole('navigation', { name: 'Workspaces' }).getByRole('button', { name }).click(),

    async openFile(path: string) {
      await keyboard.press('ControlOrMeta+P');
      await dialog.getByRole('combobox').fill(path);
      await expect(page.getByRole('option', { selected: true })).toHaveAttribute('data-value', path);
      await keyboard.press('Enter');
    },

    async pick(control: string | RegExp, option: string | RegExp) {
      await play.button(control).click();
      await page.getByRole('option', { name: option }).first().click();
    },

    async runUntil(minutes: number) {
      await play.button('Run until…').click();
      await page
        .getByLabel('Game time', { exact: true })
        .and(page.getByRole('textbox'))
        .fill(String(minutes));
      await play.button('Run').click();
      await expect(play.clock).toContainText(`${minutes}:00`, { timeout: 120_000 });
    },

    async picture(name: string) {
      await page.mouse.move(0, 0);
      // The status bar may name the temporary folder.
      await page
        .getByText(tmpdir())
        .evaluateAll((paths) => paths.forEach((path) => (path.style.opacity = '0')));
      // Notices and tooltips fade, and the views finish drawing.
      await page.waitForTimeout(2500);
      await page.screenshot({ path: join(ROOT, 'docs/images', `${name}.jpg`), quality: 80, timeout: 90_000 });
    },
  };
}
