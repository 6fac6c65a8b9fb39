<script lang="ts">
  import type { Snippet } from 'svelte';

  /** The children are its buttons. */
  let { title, children }: { title: string; children?: Snippet } = $props();
</script>

<header>
  <h2 class="heading truncate">{title}</h2>
  {@render children?.()}
</header>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    height: 32px;
    margin-top: 4px;
    padding-left: 8px;
  }
  h2 {
    flex: 1;
  }
</style>
