import FolderOpen from '@lucide/svelte/icons/folder-open';
import PackagePlus from '@lucide/svelte/icons/package-plus';
import Save from '@lucide/svelte/icons/save';
import SaveAll from '@lucide/svelte/icons/save-all';
import { app } from '../shell/app.svelte';
import type { Command } from '../shell/commands.svelte';
import { pickMapToOpen } from '../shell/pick-file.svelte';
import { mod } from './open-mod.svelte';

/** Opens a mod, and shows its files. */
export async function visitMod(root: string | null): Promise<void> {
  if (await mod.open(root)) app.workspace = 'scripts';
}

export function modCommands(dialogs: { creating: boolean; recent: boolean }): Command[] {
  const opening = { menu: 'File', group: 4 } as const;
  const saving = { menu: 'File', group: 5, enabled: () => mod.dirty, run: () => mod.saveAll() } as const;
  return [
    { ...opening, id: 'mod.new', title: 'New mod…', icon: PackagePlus, run: () => (dialogs.creating = true) },
    {
      ...opening,
      id: 'mod.open',
      title: 'Open mod…',
      icon: FolderOpen,
      run: async () => {
        const root = await pickMapToOpen('mod');
        if (root !== null) await visitMod(root);
      },
    },
    { ...opening, id: 'mod.recent', title: 'Open recent mod…', run: () => (dialogs.recent = true) },
    {
      ...opening,
      id: 'mod.close',
      title: 'Close mod',
      enabled: () => mod.root !== app.launch.defaultMod,
      run: () => mod.open(null),
    },
    {
      ...saving,
      id: 'mod.save',
      title: 'Save the mod',
      shortcuts: ['Mod+S'],
      icon: Save,
      // The others have a map or one file in front.
      when: () => !['welcome', 'map', 'scripts', 'playtest'].includes(app.workspace),
    },
    { ...saving, id: 'mod.saveAll', title: 'Save all files of the mod', icon: SaveAll },
  ];
}
