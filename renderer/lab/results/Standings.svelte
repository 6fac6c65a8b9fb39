<script lang="ts">
  import { colorsOf, groupingsOf } from '../../../engine/lab/report/groupings';
  import { MEASURES } from '../../../engine/lab/tournament/outcome';
  import type { Results } from '../../../engine/lab/tournament/results';
  import { rangeOf } from '../../../engine/lab/tournament/wording';
  import { capitalized, percent } from '../../../engine/util/words';
  import LineChart from '../../ui/LineChart.svelte';
  import Card from '../Card.svelte';
  import IntervalBar from './IntervalBar.svelte';
  import Switcher from './Switcher.svelte';

  let { results }: { results: Results } = $props();

  let chosen = $state(0);
  const groupings = $derived(groupingsOf(results));
  const grouping = $derived(groupings[chosen] ?? groupings[0]);
  const { name: heading, standings } = $derived(grouping);
  const colors = $derived(colorsOf(grouping));
  const draws = $derived(results.games.filter(({ winner, error }) => winner === null && !error).length);
  /** As the charts draw it, since white and black are players' colours too. */
  const colorAt = (index: number): string => `color-mix(in srgb, ${colors[index]} 80%, var(--text))`;
</script>

<Card title="Results">
  {#snippet actions()}<Switcher label="Results by" items={groupings} bind:index={chosen} />{/snippet}
  <table class="table">
    <thead>
      <tr>
        <th>{heading}</th><th>Wins</th><th colspan="2">Share of games</th><th>95% interval</th><th>Land</th>
      </tr>
    </thead>
    <tbody>
      {#each standings as { name, wins, games, interval, even, landShare }, index (index)}
        <tr>
          <th scope="row"><i style:background={colorAt(index)}></i>{name}</th>
          <td>{wins} of {games}</td>
          <td>{percent(wins / games)}</td>
          <td style:width="32%" title="Equal players would win {percent(even)}">
            <IntervalBar value={wins / games} {interval} mark={even} color={colorAt(index)} />
          </td>
          <td class="muted">{rangeOf(interval)}</td>
          <td>{percent(landShare)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if draws > 0}<p class="muted">Nobody won {draws} of the games: they ended level.</p>{/if}
  <div class="charts">
    {#each MEASURES as measure (measure)}
      <LineChart
        label={capitalized(measure)}
        x={results.curveMinutes}
        series={standings.map(({ name, curves }, index) => ({
          label: name,
          values: curves[measure],
          color: colors[index],
        }))}
      />
    {/each}
  </div>
</Card>

<style>
  i {
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-right: 8px;
    border-radius: 50%;
  }
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(210px, 1fr));
    gap: 16px;
  }
</style>
