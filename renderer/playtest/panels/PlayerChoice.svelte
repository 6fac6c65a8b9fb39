<!-- Whose affairs a panel shows. -->
<script lang="ts">
  import Select from '../../ui/Select.svelte';
  import type { Game } from '../game.svelte';
  import PlayerDot from '../PlayerDot.svelte';

  /** An AI can be inspected whoever plays, but a human is shown only the stock and roads of the team. */
  let { game, anybody = false }: { game: Game; anybody?: boolean } = $props();

  const shown = $derived(anybody ? game.selected : game.stockShown);
  const options = $derived(
    [...game.setup.seats.keys()]
      .filter((player) => anybody || game.knows(player))
      .map((player) => ({
        value: player,
        label: `${game.nameOf(player)} · ${game.tribeOf(player).entry.name}`,
      })),
  );
</script>

<div class="line">
  <PlayerDot {game} player={shown} />
  <Select label="Player" {options} value={shown} onchange={(player) => (game.selected = player)} />
</div>
