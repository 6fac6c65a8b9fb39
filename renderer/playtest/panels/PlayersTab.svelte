<script lang="ts">
  import type { Game } from '../game.svelte';
  import RoversPanel from '../human/RoversPanel.svelte';
  import { live } from '../live.svelte';
  import ViewerChoice from '../ViewerChoice.svelte';
  import PlayersPanel from './PlayersPanel.svelte';
  import StockPanel from './StockPanel.svelte';

  let { game }: { game: Game } = $props();

  const realm = live(
    () => game,
    'realm',
    () => [game.stockShown],
  );

  function goTo(player: number): void {
    game.selected = player;
    void game.goHome(player);
  }
</script>

<ViewerChoice {game} />
<PlayersPanel {game} onpick={goTo} />
{#if game.human === game.stockShown && realm.now?.rovers.length}
  <RoversPanel {game} rovers={realm.now.rovers} />
{/if}
<StockPanel {game} realm={realm.now} />
