<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import { Pane, PaneGroup } from 'paneforge';
  import BrokenFiles from '../mod/BrokenFiles.svelte';
  import EditStatus from '../mod/EditStatus.svelte';
  import { mod } from '../mod/open-mod.svelte';
  import { app } from '../shell/app.svelte';
  import CommandButton from '../shell/CommandButton.svelte';
  import { commands } from '../shell/commands.svelte';
  import { paneSizes } from '../shell/pane-sizes';
  import Choice from '../ui/Choice.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Select from '../ui/Select.svelte';
  import Splitter from '../ui/Splitter.svelte';
  import Toolbar from '../ui/Toolbar.svelte';
  import CloneDialog from './dialogs/CloneDialog.svelte';
  import NewEntryDialog from './dialogs/NewEntryDialog.svelte';
  import RenameDialog from './dialogs/RenameDialog.svelte';
  import { editor, keyText } from './editor.svelte';
  import EntryForm from './EntryForm.svelte';
  import EntryList from './EntryList.svelte';
  import Preview from './preview/Preview.svelte';
  import { tribeCommands } from './tribe-commands';
  import UsedBy from './UsedBy.svelte';

  const VIEWS = [
    { value: 'form', label: 'Forms' },
    { value: 'graph', label: 'Production graph' },
  ] as const;

  const tribes = $derived(editor.tribes.map((key) => ({ value: key.id, label: editor.nameOf(key) })));
  const root = $derived(mod.root);

  $effect(() => commands.register(...tribeCommands()));
  $effect(() => (app.workspace === 'tribes' ? editor.later.follow() : undefined));
  $effect(() => (void root, editor.history.clear()));
</script>

<!-- Nothing here is worked out while another workspace edits the files. -->
{#if app.workspace === 'tribes'}
  <Toolbar label="Tribe tools">
    <div class="tribe">
      <Select
        label="Tribe"
        options={tribes}
        value={editor.tribe}
        onchange={(id) => editor.select({ section: 'tribes', id })}
      />
    </div>
    <CommandButton id="tribes.clone">Clone…</CommandButton>
    <hr />
    <Choice label="View" options={VIEWS} value={editor.view} onchange={(view) => (editor.view = view)} />
    <hr />
    <CommandButton id="tribes.undo" />
    <CommandButton id="tribes.redo" />
    <span class="spacer"></span>
    <CommandButton id="mod.saveAll">Save</CommandButton>
    <hr />
    <CommandButton id="tribes.play" variant="normal">Play this tribe</CommandButton>
  </Toolbar>
  <BrokenFiles files={editor.data.broken} />

  {#if editor.tribe === ''}
    <EmptyState icon={Users} title="No tribes" message="None of the loaded mods has a tribe." />
  {:else if editor.view === 'graph'}
    {#await import('./graph/GraphView.svelte') then { default: GraphView }}<GraphView />{/await}
  {:else}
    <PaneGroup direction="horizontal" autoSaveId="tribes" storage={paneSizes} class="tribe-panes">
      <Pane defaultSize={19} minSize={12} maxSize={40} class="column" style="max-width: 400px">
        <EntryList />
      </Pane>
      <Splitter />
      <Pane minSize={30} class="column">
        {#key keyText(editor.selected)}<EntryForm key={editor.selected} />{/key}
      </Pane>
      <Splitter />
      <Pane defaultSize={25} minSize={14} maxSize={50} class="column">
        <Preview key={editor.selected} />
        <UsedBy key={editor.selected} />
      </Pane>
    </PaneGroup>
  {/if}

  {#each editor.request ? [editor.request] : [] as request (request)}
    {#if request.dialog === 'clone'}<CloneDialog />
    {:else if request.dialog === 'rename'}<RenameDialog key={request.key} />
    {:else}<NewEntryDialog {request} />{/if}
  {/each}
{/if}

<EditStatus workspace="tribes" />

<style>
  .tribe {
    flex: none;
    width: 190px;
  }
  :global(.tribe-panes) {
    flex: 1;
    min-height: 0;
    /* Splitters reach a little past it, which would let it scroll. */
    overflow: clip !important;
  }
</style>
