import Brain from '@lucide/svelte/icons/brain';
import Columns2 from '@lucide/svelte/icons/columns-2';
import FileDiff from '@lucide/svelte/icons/file-diff';
import FilePlus from '@lucide/svelte/icons/file-plus';
import FileSearch from '@lucide/svelte/icons/file-search';
import FolderPlus from '@lucide/svelte/icons/folder-plus';
import Layers from '@lucide/svelte/icons/layers';
import Save from '@lucide/svelte/icons/save';
import Undo2 from '@lucide/svelte/icons/undo-2';
import { mod, type ModFile } from '../mod/open-mod.svelte';
import { app } from '../shell/app.svelte';
import type { Command } from '../shell/commands.svelte';
import { explorer } from './files/explorer.svelte';
import { canMove, canOverride, comparedText, override, removePath } from './files/file-actions';
import { scripts } from './scripts.svelte';

const withEditor = { workspaces: ['scripts', 'playtest'], when: (): boolean => scripts.shown } as const;

/** A command for the file in front. */
function onFile(
  can: (file: ModFile) => boolean,
  act: (file: ModFile) => unknown,
): Pick<Command, 'workspaces' | 'when' | 'enabled' | 'run'> {
  return {
    ...withEditor,
    enabled: () => scripts.current !== undefined && can(scripts.current),
    run: () => scripts.current && act(scripts.current),
  };
}

export function scriptCommands(showFileSearch: () => void): Command[] {
  const making = { menu: 'File', group: 5, enabled: () => !mod.readOnly } as const;
  const file = { menu: 'File', group: 5 } as const;
  const view = { menu: 'View', group: 6 } as const;
  const hasTabs = (): boolean => scripts.tabs.length > 1;
  return [
    {
      ...file,
      id: 'scripts.find',
      title: 'Go to file…',
      shortcuts: ['Mod+P'],
      icon: FileSearch,
      run: showFileSearch,
    },
    {
      ...making,
      id: 'scripts.newBehaviour',
      title: 'New AI behaviour…',
      icon: Brain,
      run: () => explorer.newFile('behaviour'),
    },
    {
      ...making,
      ...withEditor,
      id: 'scripts.newFile',
      title: 'New file…',
      icon: FilePlus,
      run: () => explorer.newFile(),
    },
    {
      ...making,
      ...withEditor,
      id: 'scripts.newFolder',
      title: 'New folder…',
      icon: FolderPlus,
      run: () => explorer.newFolder(),
    },
    {
      ...file,
      id: 'scripts.save',
      title: 'Save file',
      shortcuts: ['Mod+S'],
      icon: Save,
      ...onFile(
        ({ dirty }) => dirty,
        (current) => mod.save(current),
      ),
    },
    {
      ...file,
      id: 'scripts.revert',
      title: 'Discard unsaved edits',
      icon: Undo2,
      // The editor's undo brings them back.
      ...onFile(
        ({ dirty, stored }) => dirty && stored !== undefined,
        (current) => mod.revert(current),
      ),
    },
    {
      ...file,
      id: 'scripts.override',
      title: 'Override in my mod',
      icon: Layers,
      ...onFile(canOverride, (current) => override(current, scripts.line)),
    },
    {
      ...file,
      id: 'scripts.rename',
      title: 'Rename or move file…',
      ...onFile(canMove, ({ path }) => explorer.rename(path)),
    },
    {
      ...file,
      id: 'scripts.delete',
      title: 'Delete file…',
      ...onFile(canMove, ({ path }) => removePath(path)),
    },
    {
      ...file,
      id: 'scripts.close',
      title: 'Close file',
      // A browser keeps this key for itself.
      shortcuts: app.desktop && ['Mod+W'],
      ...onFile(
        () => true,
        (current) => scripts.close(current),
      ),
    },
    {
      id: 'scripts.search',
      title: 'Search in the mod…',
      menu: 'Edit',
      group: 5,
      shortcuts: ['Mod+Shift+F'],
      run: () => {
        app.workspace = 'scripts';
        scripts.sidebar = 'search';
        explorer.wantsSearchFocus = true;
      },
    },
    {
      ...view,
      id: 'scripts.compare',
      title: 'Show what has changed',
      icon: FileDiff,
      checked: () => scripts.comparing,
      ...onFile(
        (current) => scripts.comparing || comparedText(current) !== undefined,
        () => (scripts.comparing = !scripts.comparing),
      ),
    },
    {
      ...view,
      ...withEditor,
      id: 'scripts.next',
      title: 'Next open file',
      shortcuts: ['Mod+PageDown'],
      enabled: hasTabs,
      run: () => scripts.cycle(1),
    },
    {
      ...view,
      ...withEditor,
      id: 'scripts.previous',
      title: 'Previous open file',
      shortcuts: ['Mod+PageUp'],
      enabled: hasTabs,
      run: () => scripts.cycle(-1),
    },
    {
      ...view,
      id: 'scripts.besideGame',
      title: 'Scripts beside the game',
      shortcuts: ['Mod+E'],
      icon: Columns2,
      checked: () => app.workspace === 'playtest' && scripts.besideGame,
      run: () => {
        scripts.besideGame = !(app.workspace === 'playtest' && scripts.besideGame);
        app.workspace = 'playtest';
      },
    },
  ];
}
