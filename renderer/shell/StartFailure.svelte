<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';

  let { message }: { message: string } = $props();
</script>

<EmptyState icon={CircleAlert} title="Waystead could not start" {message}>
  <Button variant="primary" onclick={() => location.reload()}>Try again</Button>
</EmptyState>
