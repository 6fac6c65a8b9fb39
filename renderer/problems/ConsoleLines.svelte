<script lang="ts">
  import { clockText } from '../playtest/format';
  import PlayerDot from '../playtest/PlayerDot.svelte';
  import PlaceLink from './PlaceLink.svelte';
  import ProblemLink from './ProblemLink.svelte';
  import { problems } from './problems.svelte';

  const game = $derived(problems.lastGame);
  const logs = $derived(game?.logs ?? []);
</script>

<div class="column content">
  <div class="errors">
    {#each problems.playFaults as problem (problem)}<ProblemLink {problem} />{/each}
  </div>
  <!-- Reversed, so that it stays at the newest line until the user scrolls up. -->
  <div class="logs">
    <div role="log" aria-live="off">
      {#each logs as log (log)}
        {const { time, player, text, place } = $derived(log)}
        <p>
          <span class="muted">{clockText(time)}</span>
          {#if game}<PlayerDot {game} {player} />{/if}
          <span class="text">{text}</span>
          {#if place}<PlaceLink {place} />{/if}
        </p>
      {/each}
      {#if logs.length === 0 && problems.playFaults.length === 0}
        <span class="muted hint">What scripts log, and their errors, appear here.</span>
      {/if}
    </div>
  </div>
</div>

<style>
  .content {
    height: 100%;
  }
  .errors {
    flex: none;
    max-height: 70%;
    overflow-y: auto;
  }
  .logs {
    display: flex;
    flex-direction: column-reverse;
    padding: 0 6px;
    overflow-y: auto;
  }
  .text {
    flex: 1;
  }
  p > :global(button) {
    flex: none;
  }
  p {
    display: flex;
    align-items: baseline;
    gap: 8px;
    font: 12px/1.6 var(--font-code);
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
