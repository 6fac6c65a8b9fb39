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
    /* In a narrow pane, as beside the manual, no button goes out of sight. */
    flex-wrap: wrap;
    align-items: center;
    gap: 4px;
    min-height: var(--toolbar);
    padding: 5px 8px;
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
  div > :global(.truncate) {
    flex: 1000 1 0;
  }
  div > :global(.spacer) {
    flex: 1;
  }
</style>
