<script lang="ts">
  import { FIGURES } from '../../../engine/lab/advisor/trends';
  import { NONE } from '../../../engine/map/lattice';
  import { capitalized } from '../../../engine/util/words';
  import Choice from '../../ui/Choice.svelte';
  import { playerColor } from '../../viewport/player-colors';
  import type { Game } from '../game.svelte';
  import { lens } from '../lens.svelte';
  import { live } from '../live.svelte';
  import PlayerChoice from '../panels/PlayerChoice.svelte';
  import Sheet from '../panels/Sheet.svelte';
  import WarePicker from '../panels/WarePicker.svelte';
  import { chosenWare } from '../wares';
  import { perMinute } from './rates';
  import TrendChart from './TrendChart.svelte';

  const REST_MILLISECONDS = 1000;
  const KINDS = [
    { value: 'players', label: 'Players' },
    { value: 'wares', label: 'Wares' },
  ] as const;

  let { game }: { game: Game } = $props();

  const ware = $derived(lens.trends === 'wares' ? chosenWare(game) : NONE);
  const figures = live(
    () => game,
    'figures',
    () => (lens.trends === 'players' ? [] : null),
    REST_MILLISECONDS,
  );
  const trend = live(
    () => game,
    'trend',
    () => (ware === NONE ? null : [game.stockShown, ware]),
    REST_MILLISECONDS,
  );
</script>

<Sheet>
  {#snippet controls()}
    <Choice label="Trends of" options={KINDS} value={lens.trends} onchange={(kind) => (lens.trends = kind)} />
    {#if lens.trends === 'wares'}<PlayerChoice {game} /><WarePicker {game} />{/if}
  {/snippet}
  {#if (figures.now?.[0] ?? trend.now)?.times.length === 1}
    <p class="muted">The charts begin after a game minute.</p>
  {:else if figures.now}
    {const players = $derived(figures.now)}
    {#each FIGURES as figure (figure)}
      {const series = $derived(
        players.map((own, player) => ({
          label: game.nameOf(player),
          values: own[figure],
          color: playerColor(game.scene.startOf(player)),
        })),
      )}
      <TrendChart {game} label={capitalized(figure)} times={players[0].times} {series} height={92} />
    {/each}
  {:else if trend.now && ware !== NONE}
    {const { times, made, used, stock } = $derived(trend.now)}
    {const { name } = $derived(game.content.wares[ware])}
    <TrendChart
      {game}
      label="{name} in warehouses"
      {times}
      series={[{ label: 'Stock', values: stock }]}
      height={140}
    />
    <TrendChart
      {game}
      label="{name} a minute"
      {times}
      series={[
        { label: 'Made', values: perMinute(times, made) },
        { label: 'Used', values: perMinute(times, used), dashed: true },
      ]}
      height={140}
    />
  {/if}
</Sheet>
