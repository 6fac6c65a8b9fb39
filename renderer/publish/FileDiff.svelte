<script lang="ts">
  import type { FileChange } from '../../engine/mod/package/changes';
  import { app } from '../shell/app.svelte';
  import { messageOf } from '../ui/toasts.svelte';

  const MAX_LINES = 300;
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
        <div class="lines">
          {#each lines.slice(0, MAX_LINES) as line, at (at)}<pre data-sign={line[0]}>{line}</pre>{/each}
          {#if lines.length > MAX_LINES}<pre data-sign="@">And {lines.length -
                MAX_LINES} more lines.</pre>{/if}
        </div>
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
  .lines {
    display: grid;
    max-height: 260px;
    margin: 2px 0 8px;
    overflow: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--editor);
    user-select: text;
  }
  pre {
    margin: 0;
    padding: 0 8px;
    font: 11.5px/1.6 var(--font-code);
  }
  [data-sign='+'] {
    background: color-mix(in srgb, var(--good) 16%, transparent);
  }
  [data-sign='-'] {
    background: var(--danger-soft);
  }
  [data-sign='@'] {
    color: var(--text-muted);
  }
</style>
