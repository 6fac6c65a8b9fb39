<!-- Stands in for the welcome screen, whose lists would only hold up the map that the app was started on. -->
<script lang="ts">
  import MapIcon from '@lucide/svelte/icons/map';
  import { onMount } from 'svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { prime } from '../../viewport/warm-up';
  import { app } from '../app.svelte';

  let { path }: { path: string } = $props();

  onMount(() => prime(app.content));
</script>

<EmptyState icon={MapIcon} title="Opening…" message={path} />
