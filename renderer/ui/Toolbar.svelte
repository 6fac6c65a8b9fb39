<script lang="ts">
  import type { Snippet } from 'svelte';

  /** An `<hr />` among the children draws a divider, and `<span class="spacer">` pushes the rest right. */
  let { label, children }: { label: string; children: Snippet } = $props();
</script>

<div role="group" aria-label={label} data-pane>{@render children()}</div>

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
    gap: 4px;
    height: var(--toolbar);
    padding: 0 8px;
    overflow: auto hidden;
    border-bottom: 1px solid var(--border);
    background: var(--panel);
    white-space: nowrap;
  }
  div > :global(hr) {
    height: 18px;
    margin: 0 5px;
    border: 0;
    border-left: 1px solid var(--border);
  }
  div > :global(.spacer) {
    flex: 1;
  }
</style>
