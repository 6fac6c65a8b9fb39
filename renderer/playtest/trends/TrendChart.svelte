<!-- A chart over the game's time, with its cursor at the present. A click goes to that moment. -->
<script lang="ts">
  import { minutes } from '../../../engine/sim/time';
  import type { ChartSeries } from '../../ui/chart-types';
  import LineChart from '../../ui/LineChart.svelte';
  import { showError } from '../../ui/toasts.svelte';
  import type { Game } from '../game.svelte';
  import { playtest } from '../playtest.svelte';

  interface Props {
    game: Game;
    label: string;
    /** In ticks. */
    times: number[];
    series: ChartSeries[];
    height: number;
  }
  let { game, times, ...chart }: Props = $props();

  const x = $derived(times.map((time) => time / minutes(1)));
</script>

<LineChart
  {...chart}
  {x}
  cursor={game.time / minutes(1)}
  onseek={(minute) => playtest.seek(minutes(minute)).catch(showError)}
/>
