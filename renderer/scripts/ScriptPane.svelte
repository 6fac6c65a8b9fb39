<script lang="ts">
  import CodeXml from '@lucide/svelte/icons/code-xml';
  import CommandButton from '../shell/CommandButton.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import FileBanner from './FileBanner.svelte';
  import FileView from './FileView.svelte';
  import { scripts } from './scripts.svelte';
  import ScriptTabs from './ScriptTabs.svelte';
</script>

<div class="pane column">
  <ScriptTabs />
  <!-- Unlike an `if`, this leaves the editor its file while it is torn down. -->
  {#each scripts.current ? [{ file: scripts.current }] : [] as { file }, index (index)}
    <FileBanner {file} />
    <FileView {file} />
  {:else}
    <EmptyState
      icon={CodeXml}
      title="No file is open"
      message="Scripts hold the AI’s behaviours, tables its weights and the game’s numbers, and data the wares, buildings and tribes."
    >
      <CommandButton id="scripts.newBehaviour" variant="primary">New behaviour</CommandButton>
      <CommandButton id="scripts.find" variant="normal">Go to a file</CommandButton>
    </EmptyState>
  {/each}
</div>

<style>
  .pane {
    height: 100%;
    background: var(--editor);
  }
</style>
