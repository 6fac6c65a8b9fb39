<script lang="ts">
  import { Pane, PaneGroup } from 'paneforge';
  import { mod } from '../mod/open-mod.svelte';
  import { app } from '../shell/app.svelte';
  import CommandButton from '../shell/CommandButton.svelte';
  import { paneSizes } from '../shell/pane-sizes';
  import StatusItem from '../shell/StatusItem.svelte';
  import Choice from '../ui/Choice.svelte';
  import Splitter from '../ui/Splitter.svelte';
  import FileTree from './files/FileTree.svelte';
  import SearchPanel from './files/SearchPanel.svelte';
  import ScriptPane from './ScriptPane.svelte';
  import { scripts } from './scripts.svelte';

  const SIDEBARS = [
    { value: 'files', label: 'Files' },
    { value: 'search', label: 'Search' },
  ] as const;
</script>

<PaneGroup direction="horizontal" autoSaveId="scripts" storage={paneSizes}>
  <Pane defaultSize={21} minSize={14} maxSize={50} class="column" style="max-width: 440px">
    <header>
      <Choice
        label="Sidebar"
        options={SIDEBARS}
        value={scripts.sidebar}
        onchange={(to) => (scripts.sidebar = to)}
      />
      <span></span>
      <CommandButton id="scripts.newFile" />
      <CommandButton id="scripts.newFolder" />
      <CommandButton id="mod.saveAll" />
    </header>
    <div class="column" hidden={scripts.sidebar !== 'files'}><FileTree /></div>
    <div class="column" hidden={scripts.sidebar !== 'search'}><SearchPanel /></div>
  </Pane>
  <Splitter />
  <Pane minSize={30}>
    {#if app.workspace === 'scripts'}<ScriptPane />{/if}
  </Pane>
</PaneGroup>

<StatusItem workspace="scripts">{mod.readOnly ? 'Read-only:' : 'Edits are saved in'} {mod.root}</StatusItem>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    height: 34px;
    padding: 0 4px 0 8px;
    border-bottom: 1px solid var(--border);
  }
  header span,
  div {
    flex: 1;
  }
</style>
