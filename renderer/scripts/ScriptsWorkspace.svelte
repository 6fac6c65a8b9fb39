<script lang="ts">
  import { Pane, PaneGroup } from 'paneforge';
  import { app } from '../shell/app.svelte';
  import CommandButton from '../shell/CommandButton.svelte';
  import { paneSizes } from '../shell/pane-sizes';
  import StatusItem from '../shell/StatusItem.svelte';
  import { keepInView } from '../ui/keep-in-view';
  import Panel from '../ui/Panel.svelte';
  import Splitter from '../ui/Splitter.svelte';
  import FileLabel from './FileLabel.svelte';
  import ScriptPane from './ScriptPane.svelte';
  import { scripts } from './scripts.svelte';
</script>

<PaneGroup direction="horizontal" autoSaveId="scripts" storage={paneSizes}>
  <Pane defaultSize={19} minSize={8} maxSize={50} class="column">
    <Panel title="Scripts and tables" grow --panel-padding="0 6px 12px">
      {#snippet actions()}<CommandButton id="scripts.saveAll" />{/snippet}
      {#each scripts.files as file, index (file)}
        {#if file.folder !== scripts.files[index - 1]?.folder && file.folder !== ''}
          <h3 class="muted truncate">{file.folder}</h3>
        {/if}
        <button
          class="row"
          aria-current={file === scripts.current}
          {@attach file === scripts.current && keepInView}
          onclick={() => scripts.open(file)}
        >
          <FileLabel {file} />
        </button>
      {/each}
    </Panel>
  </Pane>
  <Splitter />
  <Pane minSize={30}>
    {#if app.workspace === 'scripts'}<ScriptPane />{/if}
  </Pane>
</PaneGroup>

<StatusItem workspace="scripts">Edits are saved in {app.launch.editedMod}</StatusItem>

<style>
  h3 {
    padding: 10px 6px 3px;
    font-size: 12px;
    font-weight: 600;
  }
  h3:first-child {
    padding-top: 0;
  }
</style>
