<!-- One of several small things in a row, with a button that removes it. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';

  let { label, onremove, children }: { label: string; onremove: () => void; children: Snippet } = $props();
</script>

<div class="chip">
  <div class="content">{@render children()}</div>
  <button type="button" class="muted" aria-label="Remove {label}" onclick={onremove}><X size={12} /></button>
</div>

<style>
  .content {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    min-width: 0;
  }
  .chip {
    display: flex;
    max-width: 100%;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    background: var(--field);
    --number-width: 44px;
  }
  .chip :global(::-webkit-inner-spin-button) {
    display: none;
  }
  .chip :global(.number .input) {
    min-height: 26px;
    padding: 0 2px;
    text-align: center;
    border-width: 0 1px 0 0;
    border-color: var(--border);
    border-radius: var(--radius) 0 0 var(--radius);
    font-weight: 600;
  }
  button {
    display: grid;
    flex: none;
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
