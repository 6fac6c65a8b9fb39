<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CodeXml from '@lucide/svelte/icons/code-xml';
  import CommandButton from '../shell/CommandButton.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Panel from '../ui/Panel.svelte';
  import { messageOf } from '../ui/toasts.svelte';
  import ProblemLink from '../problems/ProblemLink.svelte';
  import { scripts } from './scripts.svelte';
  import ScriptTabs from './ScriptTabs.svelte';

  const loading = Promise.all([import('./CodeEditor.svelte'), scripts.load()]);
</script>

<div class="pane column">
  <ScriptTabs />
  {#await loading}
    <p class="waiting muted">Loading the editor…</p>
  {:then [{ default: CodeEditor }]}
    {#if scripts.current}
      {#key scripts.comparing}<CodeEditor file={scripts.current} />{/key}
    {:else}
      <EmptyState
        icon={CodeXml}
        title="No file is open"
        message="Scripts hold the AI’s behaviours, and tables hold its weights and the game’s numbers."
      >
        <CommandButton id="scripts.find" variant="normal">Go to a file</CommandButton>
      </EmptyState>
    {/if}
  {:catch error}
    <EmptyState icon={CircleAlert} title="The scripts could not be opened" message={messageOf(error)} />
  {/await}
  {#if scripts.problems.length > 0}
    <div class="problems column">
      <Panel title="Problems" grow --panel-padding="0 6px 6px">
        {#each scripts.problems as problem (problem)}<ProblemLink {problem} />{/each}
      </Panel>
    </div>
  {/if}
</div>

<style>
  .pane {
    height: 100%;
    background: var(--editor);
  }
  .waiting {
    margin: auto;
  }
  .problems {
    flex: none;
    max-height: 28%;
    border-top: 1px solid var(--border);
  }
  .problems > :global(* > section) {
    flex: auto;
  }
</style>
