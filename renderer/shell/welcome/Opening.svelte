<!-- Stands in for the welcome screen, whose lists would only hold up the map that the app was started on. -->
<script lang="ts">
  import MapIcon from '@lucide/svelte/icons/map';
  import EmptyState from '../../ui/EmptyState.svelte';

  let { path }: { path: string } = $props();
</script>

<EmptyState icon={MapIcon} title="Opening…" message={path} />
