<script lang="ts">
  import { playerColor } from '../viewport/player-colors';
  import type { Game } from './game.svelte';

  let { game, player }: { game: Game; player: number } = $props();
</script>

<span style:background={playerColor(game.scene.startOf(player))}></span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: 11px;
    height: 11px;
    border-radius: 3px;
    box-shadow: 0 0 0 1px var(--border-strong);
  }
</style>
