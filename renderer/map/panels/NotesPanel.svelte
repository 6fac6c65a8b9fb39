<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import IconButton from '../../ui/IconButton.svelte';
  import Panel from '../../ui/Panel.svelte';
  import type { MapDocument } from '../map-document.svelte';

  let { document }: { document: MapDocument } = $props();
</script>

{#if document.notes.length > 0}
  <Panel title="Import notes">
    {#snippet actions()}
      <IconButton label="Dismiss the notes" icon={X} onclick={() => document.dismissNotes()} />
    {/snippet}
    <ul>
      {#each document.notes as note, index (index)}<li>{note}</li>{/each}
    </ul>
  </Panel>
{/if}

<style>
  ul {
    display: grid;
    gap: 6px;
    max-height: 150px;
    overflow-y: auto;
    user-select: text;
  }
  li {
    padding-left: 8px;
    border-left: 2px solid var(--warning);
    font-size: var(--text-small);
    overflow-wrap: anywhere;
  }
</style>
