<script lang="ts">
  import Badge from '../../ui/Badge.svelte';
  import type { Game } from '../game.svelte';
  import { liveAdvice } from './live-advice';

  const REST_MILLISECONDS = 2000;

  let { game }: { game: Game } = $props();

  const advice = liveAdvice(() => game, REST_MILLISECONDS);
</script>

<span><Badge count={advice.now?.length ?? 0} /></span>

<style>
  span {
    position: absolute;
    top: 3px;
    right: 6px;
  }
</style>
