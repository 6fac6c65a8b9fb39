import type { MenuItemConstructorOptions } from 'electron';
import type { MenuGroup } from '../engine/host/desktop-api';

type Item = MenuItemConstructorOptions;

const SEPARATOR: Item = { type: 'separator' };

/** The page's menus, with what only the system can do added to them. */
export function menuTemplate(groups: MenuGroup[], isMac: boolean, run: (id: string) => void): Item[] {
  const toItem = (entry: MenuGroup['items'][number]): Item => {
    if (entry === 'separator') return SEPARATOR;
    if ('items' in entry) return { label: entry.label, submenu: entry.items.map(toItem) };
    const { id, shortcut, enabled, checked } = entry;
    return {
      id,
      // A single ampersand would mark an access key.
      label: entry.label.replaceAll('&', '&&'),
      enabled,
      accelerator: shortcut,
      registerAccelerator: false,
      ...(checked !== undefined && { type: 'checkbox', checked }),
      // macOS cannot show a shortcut without acting on it, and the page has already seen the keys.
      click: (_item, _window, event?: Electron.KeyboardEvent) => {
        if (!event?.triggeredByAccelerator) run(id);
      },
    };
  };
  const additions: Record<string, Item[] | undefined> = {
    File: [SEPARATOR, { role: isMac ? 'close' : 'quit' }],
    Edit: [SEPARATOR, { role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }],
    View: [
      SEPARATOR,
      { role: 'zoomIn' },
      { role: 'zoomOut' },
      { role: 'resetZoom' },
      { role: 'togglefullscreen' },
      { role: 'toggleDevTools' },
    ],
  };
  const menus = groups.map(({ label, items }) => ({
    label,
    submenu: [...items.map(toItem), ...(additions[label] ?? [])],
  }));
  return isMac ? [{ role: 'appMenu' }, ...menus, { role: 'windowMenu' }] : menus;
}
