<script lang="ts">
  import type { Game } from '../game.svelte';
  import { live } from '../live.svelte';

  const REST_MILLISECONDS = 2000;

  let { game }: { game: Game } = $props();

  const advice = live(
    () => game,
    'advice',
    () => [game.stockShown],
    REST_MILLISECONDS,
  );
</script>

{#if advice.now?.length}<span class="numeric">{advice.now.length}</span>{/if}

<style>
  span {
    position: absolute;
    top: 3px;
    right: 6px;
    min-width: 15px;
    padding: 0 3px;
    border-radius: 8px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 10px;
    font-weight: 700;
  }
</style>
