<script lang="ts">
  import Package from '@lucide/svelte/icons/package';
  import type { RecentMod } from '../../engine/host/mods/api';

  let { recent }: { recent: RecentMod } = $props();
</script>

<Package size={15} color="var(--text-muted)" />
<span class="truncate">{recent.name}</span>
<small class="muted truncate" title={recent.root}>{recent.root}</small>

<style>
  small {
    flex: 1;
    text-align: right;
  }
</style>
