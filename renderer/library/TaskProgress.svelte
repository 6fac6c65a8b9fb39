<script lang="ts">
  import Button from '../ui/Button.svelte';
  import type { PackageTask } from './package-task.svelte';

  let { task }: { task: PackageTask } = $props();
</script>

{#if task.progress}
  {const { text, share } = $derived(task.progress)}
  <div role="status">
    <span class="truncate">{text}…</span>
    {#if share === undefined}<progress aria-label={text}></progress>{:else}<progress
        aria-label={text}
        value={share}
      ></progress>{/if}
    <Button onclick={() => task.cancel()}>Cancel</Button>
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  span {
    flex: 1;
  }
  progress {
    width: 35%;
    accent-color: var(--accent);
  }
</style>
