<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Progress from '../ui/Progress.svelte';
  import type { PackageTask } from './package-task.svelte';

  let { task }: { task: PackageTask } = $props();
</script>

{#if task.progress}
  <Progress label={task.progress.text} share={task.progress.share}>
    <Button onclick={() => task.cancel()}>Cancel</Button>
  </Progress>
{/if}
