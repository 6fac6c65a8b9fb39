<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import ArrowUpToLine from '@lucide/svelte/icons/arrow-up-to-line';
  import Button from '../../ui/Button.svelte';
  import type { Game } from '../game.svelte';
  import Line from '../inspector/Line.svelte';

  let { game, order }: { game: Game; order: number[] } = $props();

  function move(from: number, to: number): void {
    const moved = order.toSpliced(from, 1).toSpliced(to, 0, order[from]);
    void game.controls.order({
      type: 'setTransportOrder',
      wares: moved.map((good) => game.rules.goods[good].id),
    });
  }
</script>

<ol class="columns" aria-label="Transport order">
  {#each order as good, rank (good)}
    {const moves = $derived([
      { icon: ArrowUpToLine, way: 'first', to: 0 },
      { icon: ArrowUp, way: 'up', to: rank - 1 },
      { icon: ArrowDown, way: 'down', to: rank + 1 },
    ])}
    <li>
      <small class="muted numeric">{rank + 1}</small>
      <Line {game} {good}>
        {#each moves as { icon, way, to } (way)}
          {const label = $derived(`Move ${game.rules.goods[good].name} ${way}`)}
          <Button
            variant="quiet"
            {icon}
            title={label}
            aria-label={label}
            disabled={to === rank || to < 0 || to >= order.length}
            onclick={() => move(rank, to)}
          />
        {/each}
      </Line>
    </li>
  {/each}
</ol>

<style>
  ol {
    --control: 22px;
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: 20px minmax(0, 1fr);
    align-items: center;
  }
</style>
