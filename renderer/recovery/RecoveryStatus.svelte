<!-- In the status bar, only while there is something to say. -->
<script lang="ts">
  import LifeBuoy from '@lucide/svelte/icons/life-buoy';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { journals } from './journals.svelte';
  import { leftovers } from './leftovers.svelte';
</script>

{#if leftovers.offered.length > 0}
  <button class="status-item" onclick={() => leftovers.show()}>
    <LifeBuoy size={13} />Unsaved work to recover
  </button>
{/if}
{#if journals.fault}
  <span class="status-item" role="alert" title={journals.fault}>
    <TriangleAlert size={13} />Edits would not outlive a crash
  </span>
{/if}

<style>
  .status-item {
    color: var(--warning);
  }
</style>
