<script lang="ts">
  import NoMap from '../shell/NoMap.svelte';
  import MapWorkspace from './MapWorkspace.svelte';
  import { openMap } from './open-map.svelte';
</script>

{#if openMap.document}
  <MapWorkspace document={openMap.document} />
{:else}
  <NoMap
    message="Start a new map, or open one from Waystead, Widelands, Settlers II or Freeciv, or a height map."
  />
{/if}
