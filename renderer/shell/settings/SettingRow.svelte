<!-- A setting's name and what it does, beside its control. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { name, hint, children }: { name: string; hint?: string; children: Snippet } = $props();
</script>

<div>
  <span>{name}</span>
  {@render children()}
  {#if hint}<small class="muted">{hint}</small>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 280px;
    align-items: center;
    gap: 4px 16px;
  }
  small {
    grid-column: 1 / -1;
    font-size: var(--text-small);
  }
</style>
