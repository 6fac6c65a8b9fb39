<!-- Headings and rows at the left of the page that they choose. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, children }: { label: string; children: Snippet } = $props();
</script>

<nav aria-label={label}>{@render children()}</nav>

<style>
  nav {
    flex: none;
    width: 215px;
    padding: 0 6px 8px;
    overflow-y: auto;
    border-right: 1px solid var(--border);
  }
</style>
