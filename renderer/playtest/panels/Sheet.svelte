<!-- The frame of a tab: controls that stay in place, above sections that scroll. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { controls, children }: { controls?: Snippet; children: Snippet } = $props();
</script>

{#if controls}<header>{@render controls()}</header>{/if}
<div class="sheet">{@render children()}</div>

<style>
  header,
  .sheet {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
  }
  header {
    flex: none;
    gap: 6px;
    padding: 8px 12px;
    border-bottom: 1px solid var(--border);
  }
  .sheet {
    flex: 1;
    gap: 12px;
    min-height: 0;
    padding: 10px 12px 12px;
    overflow: hidden auto;
    font-size: 12px;
  }
  .sheet :global(h2) {
    display: flex;
    align-items: center;
    gap: 6px;
    font-size: var(--text-large);
    font-weight: 600;
  }
  .sheet :global(h3) {
    margin-bottom: 3px;
    color: var(--text-muted);
    font-size: 11px;
    font-weight: 600;
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }
  .sheet :global(.entry) {
    width: calc(100% + 12px);
    margin-inline: -6px;
    padding: 3px 6px;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  :is(header, .sheet) :global(.buttons) {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
</style>
