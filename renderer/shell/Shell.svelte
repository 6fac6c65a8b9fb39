<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import LabCommands from '../lab/LabCommands.svelte';
  import LibraryHost from '../library/LibraryHost.svelte';
  import ManualHost from '../manual/ManualHost.svelte';
  import MapDialogs from '../map/MapDialogs.svelte';
  import { openMap } from '../map/open-map.svelte';
  import { visitMod } from '../mod/mod-commands';
  import ModCommands from '../mod/ModCommands.svelte';
  import { mod } from '../mod/open-mod.svelte';
  import PlayCommands from '../playtest/PlayCommands.svelte';
  import { playtest } from '../playtest/playtest.svelte';
  import { openMapOrSave } from '../playtest/saved-games';
  import { problems } from '../problems/problems.svelte';
  import ProblemsDock from '../problems/ProblemsDock.svelte';
  import Recovery from '../recovery/Recovery.svelte';
  import ScriptCommands from '../scripts/ScriptCommands.svelte';
  import Questions from '../ui/Questions.svelte';
  import Toasts from '../ui/Toasts.svelte';
  import { showError, toasts } from '../ui/toasts.svelte';
  import WaitProgress from '../ui/WaitProgress.svelte';
  import { app } from './app.svelte';
  import { commands } from './commands.svelte';
  import DropTarget from './DropTarget.svelte';
  import FileDialog from './FileDialog.svelte';
  import FocusKeeper from './focus/FocusKeeper.svelte';
  import { runShortcut } from './keyboard';
  import { launchMap } from './launch-map.svelte';
  import Palette from './Palette.svelte';
  import { picking } from './pick-file.svelte';
  import RecentPick from './RecentPick.svelte';
  import SettingsDialog from './settings/SettingsDialog.svelte';
  import { shellCommands } from './shell-commands';
  import { syncCommands } from './shortcuts/keymap.svelte';
  import ShortcutsDialog from './shortcuts/ShortcutsDialog.svelte';
  import StatusBar from './StatusBar.svelte';
  import TopBar from './TopBar.svelte';
  import TourHost from './tour/TourHost.svelte';
  import Opening from './welcome/Opening.svelte';
  import Welcome from './welcome/Welcome.svelte';
  import { syncWindow } from './window-sync.svelte';
  import { WORKSPACES } from './workspaces';
  import WorkspaceView from './WorkspaceView.svelte';

  const dialogs = $state({ palette: false, shortcuts: false });
  const savedGame = $derived(app.workspace === 'playtest' ? playtest.savedGameName : undefined);
  const name = $derived(savedGame ?? openMap.document?.name);
  const dirty = $derived(savedGame === undefined && openMap.document?.dirty === true);

  $effect(() => commands.register(...shellCommands(dialogs)));
  syncCommands();
  syncWindow(() => name);
  $effect(() =>
    app.desktop?.onOpenPath(
      ({ path, isMod }) => void (isMod ? visitMod : openMapOrSave)(path).catch(showError),
    ),
  );

  onMount(() => {
    if (!mod.savedFault) return;
    const { file, line, message } = mod.savedFault;
    toasts.show(
      `Your mod has a mistake that keeps it from loading.\n${mod.label(file)}:${line}: ${message}`,
      'warning',
    );
    const toast = toasts.shown[toasts.shown.length - 1];
    $effect(() => {
      if (!mod.savedFault) untrack(() => toasts.dismiss(toast));
    });
  });
</script>

<svelte:window onkeydowncapture={runShortcut} />

<div class="window column">
  {#if !playtest.isPlayerView}<TopBar {name} {dirty} />{/if}
  <div class="middle">
    <main>
      {#if app.workspace === 'welcome'}
        {#if launchMap.opening}<Opening path={launchMap.opening} />{:else}<Welcome />{/if}
      {/if}
      {#each WORKSPACES as workspace (workspace.id)}<WorkspaceView {workspace} />{/each}
    </main>
    <ManualHost />
  </div>
  {#if !playtest.isPlayerView}{#if problems.shown}<ProblemsDock />{/if}
    <StatusBar />{/if}
</div>
<MapDialogs />
<RecentPick />
<ModCommands />
<ScriptCommands />
<PlayCommands />
<LabCommands />
<LibraryHost />
<SettingsDialog />
<Recovery />
<DropTarget />
<FocusKeeper />
<TourHost />
<Palette bind:open={dialogs.palette} />
<ShortcutsDialog bind:open={dialogs.shortcuts} />
{#each picking.request ? [picking.request] : [] as request (request)}<FileDialog {request} />{/each}
<Questions />
<WaitProgress />
<Toasts />

<style>
  .window {
    height: 100%;
  }
  .middle {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  main {
    position: relative;
    flex: 1;
    min-width: 0;
    background: var(--panel);
  }
</style>
