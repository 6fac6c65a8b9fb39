<!-- Keeps the pointer off a map that is being changed, and soon shows how far that is. Escape cancels. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import type { Jobs } from './jobs.svelte';

  let { jobs }: { jobs: Jobs } = $props();

  const title = $derived(jobs.current?.isCancelled ? 'Taking it back' : jobs.current?.title);
  const percent = $derived(Math.round((jobs.current?.share ?? 0) * 100));
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && jobs.cancel()} />

{#if title}
  <div class="shield">
    <div class="popup row late" role="status">
      <span>{title}…</span>
      <progress aria-label={title} max="100" value={percent}></progress>
      <Button onclick={() => jobs.cancel()}>Cancel</Button>
    </div>
  </div>
{/if}

<style>
  .shield {
    position: absolute;
    inset: 0;
    z-index: 5;
    display: grid;
    place-items: end center;
    padding: 24px;
    cursor: progress;
  }
  .popup {
    gap: 12px;
    padding: 8px 8px 8px 14px;
    cursor: default;
  }
  span::first-letter {
    text-transform: uppercase;
  }
  progress {
    width: 180px;
    accent-color: var(--accent);
  }
</style>
