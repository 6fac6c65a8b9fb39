<script lang="ts">
  import Progress from '../../ui/Progress.svelte';
  import type { Headway, Preview, Reply } from './survey.worker';

  interface Props {
    reply: Reply<Preview> | undefined;
    isStale: boolean;
    headway: Headway | undefined;
  }
  let { reply, isStale, headway }: Props = $props();

  const result = $derived(reply?.result);
  let url = $state<string>();

  $effect(() => {
    const created = result && URL.createObjectURL(result.picture);
    url = created;
    return () => created && URL.revokeObjectURL(created);
  });
</script>

<figure class="column" aria-label="Preview" aria-busy={isStale}>
  <div class="frame">
    {#if reply?.failure}
      <p role="alert">{reply.failure}</p>
    {:else if url}
      <img src={url} alt="The generated map from above, with its starts" />
    {/if}
  </div>
  <figcaption aria-live="polite">
    {#if isStale}
      {const again = $derived(headway && headway.attempt > 1 ? `, attempt ${headway.attempt}` : '')}
      <Progress label="Shaping the land{again}" share={headway?.share} />
    {:else if result}
      <div role="status">
        {result.analysis.verdict}
        {#each result.analysis.problems as { message } (message)}<div class="warning">{message}</div>{/each}
      </div>
    {/if}
  </figcaption>
</figure>

<style>
  figure {
    gap: 6px;
    margin: 0;
  }
  .frame {
    display: flex;
    align-items: center;
    justify-content: center;
    height: min(450px, 58vh);
    overflow: hidden;
    border-radius: var(--radius-large);
    background: var(--canvas);
  }
  .frame > * {
    transition: opacity 0.2s 0.3s;
  }
  [aria-busy='true'] .frame > * {
    opacity: 0.5;
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  p {
    padding: 40px;
    text-align: center;
  }
  figcaption {
    min-height: 34px;
    font-size: var(--text-small);
  }
  .warning {
    color: var(--warning);
  }
</style>
