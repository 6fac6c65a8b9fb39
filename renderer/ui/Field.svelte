<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Holds one control: a Select, or an `input` or `textarea` with the class `input`. */
  let { label, hint, children }: { label: string; hint?: string; children: Snippet } = $props();
</script>

<div>
  <label>
    <span class="muted">{label}</span>
    {@render children()}
  </label>
  {#if hint}<small class="muted">{hint}</small>{/if}
</div>

<style>
  div,
  label {
    display: grid;
    align-content: start;
    gap: 4px;
    min-width: 0;
  }
  span {
    font-size: 12px;
  }
  small {
    font-size: var(--text-small);
  }
</style>
