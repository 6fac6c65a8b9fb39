<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { endingOf, landOf } from '../../../engine/lab/report/groupings';
  import type { GameRow } from '../../../engine/lab/tournament/results';
  import Button from '../../ui/Button.svelte';
  import Card from '../Card.svelte';
  import Switcher from './Switcher.svelte';

  let { games, watch }: { games: GameRow[]; watch: (game: number) => void } = $props();

  const PAGE = 50;
  const FILTERS: { name: string; holds: (game: GameRow) => boolean }[] = [
    { name: 'All', holds: () => true },
    { name: 'Conquests', holds: ({ decidedBy }) => decidedBy === 'conquest' },
    { name: 'Stalls', holds: ({ players }) => players.some(({ stalled }) => stalled) },
    { name: 'Faults', holds: ({ error, scriptErrors }) => error !== undefined || scriptErrors.length > 0 },
  ];

  // Not by its place, since a filter is offered only once a game fits it.
  let chosen = $state.raw(FILTERS[0]);
  let limit = $state(PAGE);
  const filters = $derived(FILTERS.filter(({ holds }) => games.some(holds)));
  const listed = $derived(games.filter(chosen.holds));
</script>

<Card title="Games">
  {#snippet actions()}<Switcher
      label="Show"
      items={filters}
      bind:index={() => filters.indexOf(chosen), (index) => (chosen = filters[index])}
    />{/snippet}
  <table class="table">
    <thead>
      <tr><th>Game</th><th>Map</th><th>Seed</th><th>Winner</th><th colspan="2">Land by start</th></tr>
    </thead>
    <tbody>
      {#each listed.slice(0, limit) as row (row.game)}
        <tr>
          <th scope="row">{row.game}</th>
          <td>{row.map}</td>
          <td class="muted">{row.seed}</td>
          <td>
            <p class={{ fault: row.error }}>{endingOf(row)}</p>
            {#each row.scriptErrors.slice(0, 1) as { file, line, message } (file)}<p class="fault">
                {file}:{line}: {message}
              </p>{/each}
          </td>
          <td>{landOf(row)}</td>
          <td style:width="1px">
            {#if row.error === undefined}
              <Button
                variant="quiet"
                icon={Play}
                aria-label="Watch game {row.game}"
                onclick={() => watch(row.game)}
              >
                Watch
              </Button>
            {/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if listed.length > limit}<Button onclick={() => (limit *= 4)}>Show more of {listed.length}</Button>{/if}
</Card>

<style>
  .fault {
    color: var(--danger);
  }
</style>
