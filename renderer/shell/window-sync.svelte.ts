import type { MenuCommand, MenuGroup } from '../../engine/host/desktop-api';
import { journals } from '../recovery/journals.svelte';
import { acceleratorOf } from '../ui/shortcut';
import { app } from './app.svelte';
import { type Command, commands, isEnabled } from './commands.svelte';
import { followTheme } from './theme.svelte';
import { unsaved } from './unsaved';

/** Keeps the theme, the title, the native menu and the closing guard in step. Call it from a component. */
export function syncWindow(documentName: () => string | undefined): void {
  const { desktop } = app;
  const dirty = $derived(unsaved.all.length > 0);
  const title = $derived(`${dirty ? '• ' : ''}${[documentName(), 'Waystead'].filter(Boolean).join(' – ')}`);

  followTheme();
  $effect(() => {
    document.title = title;
    desktop?.setWindowState({ title, unsaved: dirty, theme: app.settings.theme });
  });

  if (desktop) {
    // As text, so that the menu is only rebuilt when it really differs.
    const menus = $derived(JSON.stringify(nativeMenus()));
    $effect(() => desktop.setMenu(JSON.parse(menus) as MenuGroup[]));
    // Unlike the page's own menu, the native one stays within reach behind a dialog.
    $effect(() =>
      desktop.onCommand((id) => {
        if (!document.querySelector('[role=dialog][data-state=open]')) void commands.run(id);
      }),
    );
    const askAndClose = async (): Promise<void> => {
      if (!(await unsaved.settle(...unsaved.all))) return;
      await journals.end();
      desktop.close();
    };
    $effect(() => desktop.onCloseRequest(() => void askAndClose()));
  } else {
    $effect(() => {
      if (!dirty) return;
      const askFirst = (event: Event): void => event.preventDefault();
      window.addEventListener('beforeunload', askFirst);
      return () => window.removeEventListener('beforeunload', askFirst);
    });
  }
}

function nativeMenus(): MenuGroup[] {
  // Edit also holds the clipboard's items, so it stays even when it has no commands.
  const menus = commands.menus.filter(({ name, groups }) => groups.length > 0 || name === 'Edit');
  return menus.map(({ name, groups }) => ({
    label: name,
    items: groups.flatMap((group) => ['separator' as const, ...group.map(nativeItem)]).slice(1),
  }));
}

function nativeItem(command: Command): MenuCommand {
  return {
    id: command.id,
    label: command.title,
    shortcut: acceleratorOf(commands.keyOf(command.id) ?? ''),
    enabled: isEnabled(command),
    checked: command.checked?.(),
  };
}
