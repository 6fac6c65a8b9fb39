<!-- Wares to pay, marked where the warehouses hold too few. -->
<script lang="ts">
  import type { Amount } from '../../../engine/mod/rule-types';
  import type { Game } from '../game.svelte';
  import GoodIcon from '../GoodIcon.svelte';

  let { game, cost }: { game: Game; cost: Amount[] } = $props();

  const stock = $derived(game.players.at(game.human ?? 0)?.stock ?? {});
</script>

<span class="cost">
  {#each cost as { good, count } (good)}
    {const { id, name } = $derived(game.rules.goods[good])}
    {const held = $derived(stock[id] ?? 0)}
    <span class={['numeric', { short: held < count }]} title="{name}: {count} needed, {held} in stock">
      {count}<GoodIcon {game} {good} size={18} />
    </span>
  {/each}
</span>

<style>
  span {
    display: flex;
    flex: none;
    align-items: center;
    gap: 1px;
    font-size: 12px;
  }
  .cost {
    gap: 5px;
  }
  .short {
    color: var(--danger);
    font-weight: 700;
  }
</style>
