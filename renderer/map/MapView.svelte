<script lang="ts">
  import { untrack } from 'svelte';
  import { mod } from '../mod/open-mod.svelte';
  import NoMap from '../shell/NoMap.svelte';
  import MapWorkspace from './MapWorkspace.svelte';
  import { openMap } from './open-map.svelte';

  $effect(() => {
    void mod.revision;
    untrack(() => void openMap.followDisk());
  });
</script>

<!-- Only the open mod's folder is watched. -->
<svelte:window onfocus={() => openMap.followDisk()} />

{#if openMap.document}
  <MapWorkspace document={openMap.document} />
{:else}
  <NoMap
    message="Start a new map, or open one from Waystead, Widelands, Settlers II or Freeciv, or a height map."
  />
{/if}
