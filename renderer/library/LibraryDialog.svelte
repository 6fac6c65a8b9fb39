<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import LibraryIcon from '@lucide/svelte/icons/library';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import { PACKAGE_ENDING } from '../../engine/mod/package/paths';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { chooseFiles } from '../ui/choose-files';
  import GetMods from './GetMods.svelte';
  import InstalledMods from './InstalledMods.svelte';
  import { library } from './library.svelte';
  import Note from '../ui/Note.svelte';
  import TaskProgress from './TaskProgress.svelte';

  const TABS = [
    { value: 'installed', label: 'Installed' },
    { value: 'get', label: 'Get mods' },
  ] as const;

  const chooseAndInstall = (): void =>
    void chooseFiles([PACKAGE_ENDING], { multiple: true }).then((files) =>
      files.length > 0 ? library.installFiles(files) : undefined,
    );
</script>

<Dialog bind:open={library.open} title="Mod library" width={980}>
  <div class="library column">
    <div class="line">
      <Choice label="Show" options={TABS} value={library.tab} onchange={(tab) => (library.tab = tab)} />
      <span></span>
      {#if library.mods?.some(({ catalogue }) => catalogue)}
        <Button icon={RefreshCw} disabled={library.task.busy} onclick={() => library.findUpdates()}>
          Check for updates
        </Button>
      {/if}
      <Button icon={FileUp} disabled={library.task.busy} onclick={chooseAndInstall}>
        Install from file…
      </Button>
    </div>
    {#if library.tab === 'get'}
      <GetMods />
    {:else if library.mods?.length}
      <InstalledMods mods={library.mods} />
    {:else if library.mods}
      <EmptyState
        icon={LibraryIcon}
        title="No mods are installed"
        message="Drop a .wsmod on this window, choose one from your files, or open a catalogue."
      >
        <Button variant="primary" onclick={() => (library.tab = 'get')}>Open a catalogue</Button>
      </EmptyState>
    {/if}
    <TaskProgress task={library.task} />
    {#each library.outcomes as outcome (outcome)}<Note kind={outcome.kind}>{outcome.text}</Note>{/each}
  </div>
</Dialog>

<style>
  .library {
    gap: 10px;
    height: min(620px, 88vh - 76px);
  }
  span {
    flex: 1;
  }
</style>
