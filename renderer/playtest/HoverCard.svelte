<script lang="ts">
  import { describeNode } from './describe-node';
  import type { Game } from './game.svelte';
  import PlayerDot from './PlayerDot.svelte';

  let { game, node, x, y }: { game: Game; node: number; x: number; y: number } = $props();

  const found = $derived.by(() => {
    void game.time;
    return describeNode(game.scene, game.content, node);
  });
</script>

{#if found}
  <div class="popup" role="tooltip" style:left="{x + 14}px" style:top="{y + 16}px">
    <strong><PlayerDot {game} player={found.owner} />{found.title}</strong>
    <span class="muted">{[game.nameOf(found.owner), ...found.facts].join(' · ')}</span>
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 3;
    display: grid;
    max-width: 260px;
    padding: 5px 9px;
    pointer-events: none;
  }
  strong {
    display: flex;
    align-items: center;
    gap: 7px;
    font-weight: 600;
  }
  span {
    font-size: 12px;
  }
</style>
