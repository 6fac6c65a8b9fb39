<script lang="ts">
  import MapIcon from '@lucide/svelte/icons/map';
  import EmptyState from '../ui/EmptyState.svelte';
  import CommandButton from './CommandButton.svelte';

  let { message }: { message: string } = $props();
</script>

<EmptyState icon={MapIcon} title="No map is open" {message}>
  <CommandButton id="map.new" variant="primary">New map</CommandButton>
  <CommandButton id="map.open" variant="normal">Open map</CommandButton>
  <CommandButton id="map.sample" variant="normal">Open the sample</CommandButton>
</EmptyState>
