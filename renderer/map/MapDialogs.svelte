<!-- The File menu's commands for maps, which are there whether or not a map is open. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Save from '@lucide/svelte/icons/save';
  import { scripts } from '../scripts/scripts.svelte';
  import { app } from '../shell/app.svelte';
  import { commands } from '../shell/commands.svelte';
  import { openMapOrSave } from '../playtest/saved-games';
  import { pickMapToOpen } from '../shell/pick-file.svelte';
  import ExportDialog from './export/ExportDialog.svelte';
  import NewMapDialog from './new-map/NewMapDialog.svelte';
  import { openMap } from './open-map.svelte';
  import GeneratorDialog from './survey/GeneratorDialog.svelte';

  let creating = $state(false);
  let generating = $state(false);

  async function pickAndOpen(kind: 'file' | 'folder'): Promise<void> {
    const path = await pickMapToOpen(kind);
    if (path !== null) await openMapOrSave(path);
  }

  const hasMap = (): boolean => openMap.document !== null;
  const withMap = { menu: 'File', group: 2, enabled: hasMap } as const;

  $effect(() =>
    commands.register(
      {
        id: 'map.new',
        title: 'New map…',
        menu: 'File',
        // A browser keeps Ctrl+N for itself.
        shortcuts: [app.desktop ? 'Mod+N' : 'Alt+N'],
        icon: FilePlus,
        run: () => (creating = true),
      },
      {
        id: 'map.generate',
        title: 'Generate a map…',
        menu: 'File',
        shortcuts: ['Alt+G'],
        icon: Dices,
        run: () => (generating = true),
      },
      {
        id: 'map.open',
        title: 'Open map…',
        menu: 'File',
        shortcuts: ['Mod+O'],
        icon: FolderOpen,
        run: () => pickAndOpen('file'),
      },
      {
        id: 'map.sample',
        title: 'Open the sample map',
        menu: 'File',
        run: async () => openMap.open((await app.host.sampleMaps())[0].path),
      },
      {
        id: 'map.openFolder',
        title: 'Open map folder (.wmf)…',
        menu: 'File',
        when: () => app.desktop !== undefined,
        run: () => pickAndOpen('folder'),
      },
      {
        ...withMap,
        id: 'map.save',
        title: 'Save map',
        shortcuts: ['Mod+S'],
        icon: Save,
        workspaces: ['welcome', 'map', 'playtest'],
        when: () => !scripts.shown,
        run: () => openMap.document?.save(),
      },
      {
        ...withMap,
        id: 'map.saveAs',
        title: 'Save map as…',
        shortcuts: ['Mod+Shift+S'],
        run: () => openMap.document?.saveAs(),
      },
      { ...withMap, id: 'map.close', title: 'Close map', run: () => openMap.close() },
    ),
  );
</script>

<ExportDialog />
<NewMapDialog bind:open={creating} />
<GeneratorDialog bind:open={generating} />
