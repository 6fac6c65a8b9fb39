<script lang="ts">
  import FileWarning from '@lucide/svelte/icons/file-warning';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Package from '@lucide/svelte/icons/package';
  import { untrack } from 'svelte';
  import Note from '../ui/Note.svelte';
  import TaskProgress from '../library/TaskProgress.svelte';
  import { openMap } from '../map/open-map.svelte';
  import { mod } from '../mod/open-mod.svelte';
  import { app } from '../shell/app.svelte';
  import CommandButton from '../shell/CommandButton.svelte';
  import { type Command, commands } from '../shell/commands.svelte';
  import StatusItem from '../shell/StatusItem.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Toolbar from '../ui/Toolbar.svelte';
  import About from './About.svelte';
  import Changes from './Changes.svelte';
  import Dependencies from './Dependencies.svelte';
  import Documents from './Documents.svelte';
  import Preflight from './Preflight.svelte';
  import { MANIFEST, publish } from './publish.svelte';
  import Written from './Written.svelte';

  const enabled = (): boolean => !publish.task.busy && mod.manifest !== undefined;
  const COMMANDS: Command[] = [
    {
      id: 'publish.preflight',
      title: 'Run the pre-flight',
      menu: 'Tools',
      icon: ListChecks,
      workspaces: ['publish'],
      enabled,
      run: () => publish.preflight(),
    },
    {
      id: 'publish.pack',
      title: 'Write the package…',
      menu: 'File',
      group: 7,
      icon: Package,
      workspaces: ['publish'],
      enabled,
      run: () => publish.pack(),
    },
  ];

  const root = $derived(mod.root);
  const unsavedMap = $derived(openMap.document?.dirty ? openMap.document : undefined);
  const isMapInMod = $derived(openMap.pathInMod !== undefined);

  $effect(() => commands.register(...COMMANDS));
  $effect(() => {
    void root;
    return () => publish.forget();
  });
  $effect(() => {
    void [mod.mods, mod.revision];
    if (app.workspace === 'publish') untrack(() => void publish.read());
  });
</script>

<Toolbar label="Publish">
  <CommandButton id="library.open">Mod library</CommandButton>
  <span class="spacer"></span>
  <CommandButton id="mod.saveAll">Save</CommandButton>
  <hr />
  <CommandButton id="publish.preflight" variant="normal">Run the pre-flight</CommandButton>
  <CommandButton id="publish.pack" variant="primary">Write the package…</CommandButton>
</Toolbar>
{#if mod.manifest}
  {#key root}
    <div class="sides">
      <div class="column words">
        <About manifest={mod.manifest} />
        <Documents manifest={mod.manifest} />
      </div>
      <div class="column checks">
        <div class="news column">
          <TaskProgress task={publish.task} />
          {#if publish.written}<Written written={publish.written} />{/if}
          {#if publish.fault}<Note kind="danger">{publish.fault}</Note>{/if}
          {#if unsavedMap && !isMapInMod}<Note kind="warning">
              The open map, “{unsavedMap.name}”, is not in this mod. To pack it, use File > Save map as.
            </Note>{/if}
        </div>
        <Dependencies />
        <Preflight />
        {#if publish.state}<Changes state={publish.state} />{/if}
      </div>
    </div>
  {/key}
{:else}
  <EmptyState
    icon={FileWarning}
    title="The manifest cannot be read"
    message={mod.fault?.message ?? 'This mod has no mod.json.'}
  >
    {#if mod.own(MANIFEST)}
      <Button
        variant="primary"
        onclick={() => mod.reveal({ file: `${root}/${MANIFEST}`, line: mod.fault?.line })}
      >
        Open mod.json
      </Button>
    {/if}
  </EmptyState>
{/if}

<StatusItem workspace="publish">
  {mod.dirty || (unsavedMap && isMapInMod)
    ? 'Unsaved edits count once they are saved. Checking and packing save them first.'
    : root}
</StatusItem>

<style>
  .sides {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1400px) clamp(360px, 36%, 560px);
    justify-content: center;
    min-height: 0;
  }
  .words,
  .checks {
    overflow-y: auto;
  }
  .words > :global(:last-child) {
    min-height: 220px;
  }
  .checks {
    border-left: 1px solid var(--border);
  }
  .news {
    flex: none;
    gap: 6px;
    margin-bottom: -1px;
  }
  .news:has(> :global(*)) {
    padding: 10px 12px;
  }
</style>
