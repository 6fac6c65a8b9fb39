<script lang="ts">
  import { Tooltip } from 'bits-ui';
  import Questions from '../ui/Questions.svelte';
  import Toasts from '../ui/Toasts.svelte';
  import { commands } from './commands.svelte';
  import FileDialog from './FileDialog.svelte';
  import { runShortcut } from './keyboard';
  import Palette from './Palette.svelte';
  import { picking } from './pick-file.svelte';
  import { shellCommands } from './shell-commands';
  import ShortcutsDialog from './ShortcutsDialog.svelte';
  import StatusBar from './StatusBar.svelte';
  import TopBar from './TopBar.svelte';
  import { syncWindow } from './window-sync.svelte';

  const dialogs = $state({ palette: false, shortcuts: false });

  $effect(() => commands.register(...shellCommands(dialogs)));
  syncWindow(() => undefined);
</script>

<svelte:window onkeydowncapture={runShortcut} />

<Tooltip.Provider delayDuration={450} disableHoverableContent ignoreNonKeyboardFocus>
  <div class="window">
    <TopBar name={undefined} dirty={false} />
    <main></main>
    <StatusBar />
  </div>
  <Palette bind:open={dialogs.palette} />
  <ShortcutsDialog bind:open={dialogs.shortcuts} />
  {#each picking.request ? [picking.request] : [] as request (request)}<FileDialog {request} />{/each}
  <Questions />
  <Toasts />
</Tooltip.Provider>

<style>
  .window {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  main {
    position: relative;
    flex: 1;
    min-height: 0;
    background: var(--panel);
  }
</style>
