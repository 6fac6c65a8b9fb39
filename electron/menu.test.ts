import type { MenuItemConstructorOptions } from 'electron';
import { expect, test } from 'vitest';
import { menuTemplate } from './menu';

test('a click runs a command, and its shortcut is left to the page', () => {
  const ran: string[] = [];
  const save = { id: 'save', label: 'Save & go', shortcut: 'CmdOrCtrl+S', enabled: true };
  const [file] = menuTemplate([{ label: 'File', items: [save] }], false, (id) => ran.push(id));
  const items = file.submenu as MenuItemConstructorOptions[];
  expect(items).toMatchObject([{ label: 'Save && go', registerAccelerator: false }, {}, { role: 'quit' }]);

  items[0].click!(null as never, undefined, { triggeredByAccelerator: true });
  items[0].click!(null as never, undefined, {});
  expect(ran).toEqual(['save']);
});
