import Columns2 from '@lucide/svelte/icons/columns-2';
import FileDiff from '@lucide/svelte/icons/file-diff';
import FileSearch from '@lucide/svelte/icons/file-search';
import Save from '@lucide/svelte/icons/save';
import SaveAll from '@lucide/svelte/icons/save-all';
import Undo2 from '@lucide/svelte/icons/undo-2';
import { app } from '../shell/app.svelte';
import type { Command } from '../shell/commands.svelte';
import { confirm } from '../ui/ask.svelte';
import type { ScriptFile } from './script-file.svelte';
import { scripts } from './scripts.svelte';

export function scriptCommands(showFileSearch: () => void): Command[] {
  const when = (): boolean => scripts.shown;
  const differs = (): boolean => scripts.current?.differsFromShipped ?? false;
  const withFile = (action: (file: ScriptFile) => unknown) => (): unknown =>
    scripts.current && action(scripts.current);
  return [
    {
      id: 'scripts.find',
      title: 'Go to script or table…',
      menu: 'File',
      group: 5,
      shortcuts: ['Mod+P'],
      icon: FileSearch,
      run: () => scripts.load().then(showFileSearch),
    },
    {
      id: 'scripts.save',
      title: 'Save script or table',
      menu: 'File',
      group: 5,
      shortcuts: ['Mod+S'],
      icon: Save,
      when,
      enabled: () => scripts.current?.dirty ?? false,
      run: withFile((file) => scripts.save(file)),
    },
    {
      id: 'scripts.saveAll',
      title: 'Save all scripts and tables',
      menu: 'File',
      group: 5,
      icon: SaveAll,
      enabled: () => scripts.dirty,
      run: () => scripts.saveAll(),
    },
    {
      id: 'scripts.revert',
      title: 'Revert to shipped…',
      menu: 'File',
      group: 5,
      icon: Undo2,
      when,
      enabled: differs,
      run: withFile(revert),
    },
    {
      id: 'scripts.compare',
      title: 'Compare with shipped',
      menu: 'View',
      group: 6,
      icon: FileDiff,
      when,
      enabled: () => differs() || scripts.comparing,
      checked: () => scripts.comparing,
      run: () => (scripts.comparing = !scripts.comparing),
    },
    {
      id: 'scripts.besideGame',
      title: 'Scripts beside the game',
      menu: 'View',
      group: 6,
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

async function revert(file: ScriptFile): Promise<void> {
  const message = `Your version of ${file.path} will be removed from your mod.`;
  if (await confirm('Revert to the shipped file?', message, 'Revert')) await scripts.revert(file);
}
