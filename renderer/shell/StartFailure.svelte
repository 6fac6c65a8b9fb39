<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { followTheme } from './theme.svelte';

  let { message }: { message: string } = $props();

  followTheme();
</script>

<EmptyState icon={CircleAlert} title="Waystead could not start" {message}>
  <Button variant="primary" onclick={() => location.reload()} {@attach (button) => button.focus()}>
    Try again
  </Button>
</EmptyState>
