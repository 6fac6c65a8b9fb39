<!-- One of several small things in a row, with a button that removes it. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';

  let { label, onremove, children }: { label: string; onremove: () => void; children: Snippet } = $props();
</script>

<div>
  {@render children()}
  <button type="button" class="muted" aria-label="Remove {label}" onclick={onremove}><X size={12} /></button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    max-width: 100%;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    background: var(--field);
    --number-width: 50px;
  }
  div :global(.number .input) {
    min-height: 26px;
    padding: 0 0 0 6px;
    border-width: 0 1px 0 0;
    border-color: var(--border);
    border-radius: var(--radius) 0 0 var(--radius);
    font-weight: 600;
  }
  button {
    display: grid;
    place-content: center;
    width: 20px;
    height: 26px;
    border-radius: var(--radius);
  }
  button:hover {
    background: var(--hover);
    color: var(--danger);
  }
</style>
