<script lang="ts">
  import { minutes } from '../../../engine/sim/time';
  import Panel from '../../ui/Panel.svelte';
  import { clockText } from '../format';
  import type { Game } from '../game.svelte';
  import { live } from '../live.svelte';

  /** Single minutes are too jumpy to read, so rates look back over this many samples. */
  const SMOOTHING = 5;

  let { game, ware, onclose }: { game: Game; ware: number; onclose: () => void } = $props();

  const trend = live(
    () => game,
    'trend',
    () => [game.stockShown, ware],
  );
  const { times, made, used, stock } = $derived(trend.now ?? { times: [], made: [], used: [], stock: [] });
  const end = $derived(times.at(-1) ?? 0);

  const perMinute = (totals: number[]): number[] =>
    totals.map((total, index) => {
      const from = Math.max(0, index - SMOOTHING);
      return index === 0 ? 0 : ((total - totals[from]) * minutes(1)) / (times[index] - times[from]);
    });

  const figure = (value = 0): number => Number(value.toFixed(1));

  const pointsOf = (values: number[], top: number): string =>
    values
      .map((value, index) => `${(times[index] - times[0]) / (end - times[0])},${1 - value / top}`)
      .join(' ');
</script>

{#snippet plot(series: Record<string, number[]>, unit: string)}
  {const top = $derived(Math.max(1, ...Object.values(series).flat()))}
  <p class="numeric">
    {#each Object.entries(series) as [name, values] (name)}
      <span class={name}>{figure(values.at(-1))} {name}</span>
    {/each}
    <span class="muted grow">{unit}</span><span class="muted">scale {figure(top)}</span>
  </p>
  <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
    {#each Object.entries(series) as [name, values] (name)}
      <polyline class={name} points={pointsOf(values, top)} />
    {/each}
  </svg>
{/snippet}

<div class="popup">
  <Panel title="Trend of {game.content.wares[ware].name}" --panel-padding="0 12px 4px">
    {#snippet actions()}<button class="row close muted" onclick={onclose}>Close</button>{/snippet}
    {#if times.length > 1}
      {@render plot({ stored: stock }, '')}
      {@render plot({ made: perMinute(made), used: perMinute(used) }, 'a minute')}
      <p class="muted numeric"><span class="grow">{clockText(times[0])}</span>{clockText(end)}</p>
    {:else}
      <p class="muted">The chart begins after a game minute.</p>
    {/if}
  </Panel>
</div>

<style>
  /* Beside the side column, which has no height to spare. */
  div {
    position: absolute;
    top: 50%;
    right: calc(100% + 10px);
    z-index: 1;
    width: 300px;
    padding: 0;
    overflow: hidden;
    translate: 0 -50%;
  }
  .grow {
    flex: 1;
  }
  p {
    display: flex;
    gap: 8px;
    font-size: var(--text-small);
  }
  svg {
    display: block;
    width: 100%;
    height: 44px;
    margin-bottom: 2px;
    overflow: visible;
    background: var(--hover);
  }
  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }
  .made {
    color: var(--good);
  }
  .used {
    color: var(--danger);
    stroke-dasharray: 4 2;
  }
  .close {
    width: auto;
    min-height: 22px;
    font-size: 12px;
  }
</style>
