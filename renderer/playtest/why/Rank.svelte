<!-- A site's number, as on the map. A click shows it there. -->
<script lang="ts">
  import { positionText } from '../../ui/position-text';
  import type { Game } from '../game.svelte';
  import { MARKER_COLORS } from '../overlays/paintings';

  let { game, node, rank, isChosen }: { game: Game; node: number; rank: number; isChosen: boolean } =
    $props();
</script>

<button
  title="Show {positionText(game.lattice, node)}"
  aria-label="Site {rank}{isChosen ? ', chosen' : ''}"
  disabled={node >= game.lattice.size}
  style:background={isChosen ? MARKER_COLORS.chosen : MARKER_COLORS.rival}
  onclick={() => game.onFocus?.(node)}
>
  {rank}
</button>

<style>
  button {
    flex: none;
    width: 21px;
    height: 21px;
    border-radius: 50%;
    box-shadow: 0 0 0 1px #fff4;
    color: #fff;
    font-size: 11px;
    font-weight: 700;
    outline-offset: 1px;
  }
</style>
