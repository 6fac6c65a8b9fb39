<script lang="ts">
  import MapIcon from '@lucide/svelte/icons/map';
  import type { RecentMap } from '../../../engine/host/api';
  import { splitPath } from '../pick-file.svelte';
  import { mapFacts } from './map-facts';

  let { map }: { map: RecentMap } = $props();
</script>

<MapIcon size={15} color="var(--text-muted)" />
<span class="truncate">{map.name}</span>
<small class="grow muted truncate" title={map.path}>{splitPath(map.path).file}</small>
<small class="muted numeric" style:flex="none">{mapFacts(map)}</small>
