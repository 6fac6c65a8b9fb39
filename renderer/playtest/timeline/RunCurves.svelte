<!-- One player's figures, with a line for each run. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { RunCurves } from '../../../engine/host/playtest/api';
  import { FIGURES } from '../../../engine/lab/advisor/trends';
  import { minutes } from '../../../engine/sim/time';
  import { capitalized } from '../../../engine/util/words';
  import { app } from '../../shell/app.svelte';
  import Button from '../../ui/Button.svelte';
  import LineChart from '../../ui/LineChart.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Select from '../../ui/Select.svelte';
  import { showError } from '../../ui/toasts.svelte';
  import { clockText } from '../format';
  import type { Game } from '../game.svelte';
  import { playtest } from '../playtest.svelte';
  import { alignCurves } from './align-curves';
  import { runName, runUntil } from './moves';

  let { game, colorOf }: { game: Game; colorOf: (run: number) => string } = $props();

  let curves = $state.raw<RunCurves[]>([]);
  let isAsking = false;

  const { timeline } = $derived(game);
  const furthest = $derived(Math.max(0, ...timeline.runs.map(({ end }) => end)));
  const figures = $derived(
    curves.flatMap(({ run, players }) =>
      game.stockShown in players ? [{ run, ...players[game.stockShown] }] : [],
    ),
  );
  const charts = $derived(
    FIGURES.map((figure) => ({
      figure,
      ...alignCurves(figures.map((run) => ({ times: run.times, values: run[figure] }))),
    })),
  );

  async function refresh(): Promise<void> {
    isAsking = true;
    for (let asked; asked !== timeline.status;) {
      asked = timeline.status;
      // A lost host is reported by the playtest itself.
      curves = await app.host.runCurves().catch(() => curves);
    }
    isAsking = false;
  }

  $effect(() => {
    if (timeline.status && !isAsking) void untrack(refresh);
  });
</script>

<Panel title="Compare" grow>
  <div class="list">
    <div class="choices">
      <Select
        label="Player to compare"
        options={[...game.setup.seats.keys()]
          .filter((player) => game.knows(player))
          .map((value) => ({ value, label: game.nameOf(value) }))}
        value={game.stockShown}
        onchange={(player) => (game.selected = player)}
      />
      {#if timeline.end < furthest}
        <Button onclick={() => runUntil(game, { to: furthest }).catch(showError)}>
          Play to {clockText(furthest)}
        </Button>
      {/if}
    </div>
    {#each charts as { figure, times, lines } (figure)}
      <LineChart
        label={capitalized(figure)}
        height={96}
        x={times.map((time) => time / minutes(1))}
        series={figures.map(({ run }, index) => ({
          label: runName({ id: run }),
          values: lines[index],
          color: colorOf(run),
          dashed: run !== timeline.status?.run,
        }))}
        cursor={game.time / minutes(1)}
        onseek={(minute) => playtest.seek(Math.min(minutes(minute), timeline.end)).catch(showError)}
      />
    {/each}
  </div>
</Panel>

<style>
  .list {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  .choices {
    display: flex;
    gap: 6px;
  }
</style>
