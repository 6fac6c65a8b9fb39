<script lang="ts">
  import type { FileChange } from '../../engine/mod/package/changes';
  import { app } from '../shell/app.svelte';
  import DiffLines from '../ui/DiffLines.svelte';
  import { messageOf } from '../ui/toasts.svelte';

  const COLORS = { added: 'good', changed: 'warning', removed: 'danger' };

  let { change }: { change: FileChange } = $props();

  let open = $state(false);
</script>

<details bind:open>
  <summary>
    {change.path} <span class="kind" style:color="var(--{COLORS[change.kind]})">{change.kind}</span>
  </summary>
  {#if open}
    {#await app.host.diffSincePackage(change.path) then lines}
      {#if lines}
        <DiffLines {lines} maxHeight="260px" />
      {:else}
        <p class="muted">This is no text, or too much of it has changed to show.</p>
      {/if}
    {:catch error}
      <p class="muted">{messageOf(error)}</p>
    {/await}
  {/if}
</details>

<style>
  summary {
    padding: 3px 4px;
    border-radius: var(--radius);
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  summary:hover {
    background: var(--hover);
  }
  .kind {
    float: right;
    font-size: 12px;
  }
  p {
    margin: 0 0 6px 18px;
  }
</style>
