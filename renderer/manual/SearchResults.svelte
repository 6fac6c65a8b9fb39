<script lang="ts">
  import { keepInView } from '../ui/keep-in-view';
  import type { Hit } from './search';

  let { hits, chosen, onopen }: { hits: Hit[]; chosen: number; onopen: (at: number) => void } = $props();
</script>

{#if hits.length === 0}
  <p class="muted" role="status">No section has all of these words.</p>
{:else}
  <div id="manual-hits" role="listbox" aria-label="Search results">
    {#each hits as { address, page, section, excerpt }, at (address)}
      <button
        id="manual-hit-{at}"
        class="row"
        role="option"
        aria-selected={at === chosen}
        onclick={() => onopen(at)}
        {@attach at === chosen && keepInView}
      >
        <span class="truncate">
          <strong>{section.heading}</strong>
          {#if section.level > 1}<span class="muted">· {page.title}</span>{/if}
        </span>
        <small class="muted">{excerpt}</small>
      </button>
    {/each}
  </div>
{/if}

<style>
  p {
    padding: 8px;
  }
  button {
    display: grid;
    gap: 1px;
    padding: 6px 8px;
  }
  button[aria-selected='true'] {
    background: var(--accent-soft);
  }
  strong {
    font-weight: 600;
  }
  small {
    max-height: 2.8em;
    overflow: hidden;
    font-size: var(--text-small);
    overflow-wrap: anywhere;
  }
</style>
