import House from '@lucide/svelte/icons/house';
import Keyboard from '@lucide/svelte/icons/keyboard';
import Monitor from '@lucide/svelte/icons/monitor';
import Moon from '@lucide/svelte/icons/moon';
import Search from '@lucide/svelte/icons/search';
import Sun from '@lucide/svelte/icons/sun';
import { app } from './app.svelte';
import type { Command } from './commands.svelte';
import { WORKSPACES } from './workspaces';

const THEMES = [
  { theme: 'light', title: 'Light theme', icon: Sun },
  { theme: 'dark', title: 'Dark theme', icon: Moon },
  { theme: 'system', title: 'Follow the system’s theme', icon: Monitor },
] as const;

export function shellCommands(dialogs: { palette: boolean; shortcuts: boolean }): Command[] {
  return [
    {
      id: 'view.palette',
      title: 'Command palette…',
      menu: 'View',
      shortcuts: ['Mod+K', 'Mod+Shift+P'],
      icon: Search,
      run: () => (dialogs.palette = true),
    },
    {
      id: 'view.welcome',
      title: 'Welcome screen',
      menu: 'View',
      group: 8,
      icon: House,
      run: () => (app.workspace = 'welcome'),
    },
    ...WORKSPACES.map(({ id, name, icon }, index): Command => ({
      id: `view.${id}`,
      title: `${name} workspace`,
      menu: 'View',
      group: 8,
      shortcuts: [`Mod+${index + 1}`],
      icon,
      checked: () => app.workspace === id,
      run: () => (app.workspace = id),
    })),
    ...THEMES.map(({ theme, title, icon }): Command => ({
      id: `theme.${theme}`,
      title,
      menu: 'View',
      group: 9,
      icon,
      checked: () => app.settings.theme === theme,
      run: () => app.setTheme(theme),
    })),
    {
      id: 'help.shortcuts',
      title: 'Keyboard shortcuts',
      menu: 'Help',
      shortcuts: ['Shift+F1'],
      icon: Keyboard,
      run: () => (dialogs.shortcuts = true),
    },
  ];
}
