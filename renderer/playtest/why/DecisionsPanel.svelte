<script lang="ts">
  import { NONE } from '../../../engine/map/lattice';
  import { counted } from '../../../engine/util/words';
  import Button from '../../ui/Button.svelte';
  import Select from '../../ui/Select.svelte';
  import type { Game } from '../game.svelte';
  import { lens } from '../lens.svelte';
  import { live } from '../live.svelte';
  import Sheet from '../panels/Sheet.svelte';
  import DecisionList from './DecisionList.svelte';

  const PAGE = 60;
  const REST_MILLISECONDS = 500;

  let { game }: { game: Game } = $props();

  const { search } = lens;
  let limit = $state(PAGE);

  const player = $derived(search.player < game.setup.seats.length ? search.player : NONE);
  const found = live(
    () => game,
    'decisions',
    () => [
      {
        player: player === NONE ? undefined : player,
        behaviour: search.behaviour || undefined,
        text: search.text,
        limit,
      },
    ],
    REST_MILLISECONDS,
  );
  const players = $derived([
    { value: NONE, label: 'All players' },
    ...game.setup.seats.flatMap(({ ai }, value) => (ai ? [{ value, label: game.nameOf(value) }] : [])),
  ]);
  const behaviours = $derived(
    [...new Set(['', ...(found.now?.behaviours ?? []), search.behaviour])].map((value) => ({
      value,
      label: value || 'All behaviours',
    })),
  );
</script>

<Sheet>
  {#snippet controls()}
    <input
      class="input"
      type="search"
      aria-label="Search the decisions"
      placeholder="Search, such as “builds farm”"
      bind:value={search.text}
    />
    <div>
      <Select label="Player" options={players} value={player} onchange={(value) => (search.player = value)} />
      <Select label="Behaviour" options={behaviours} bind:value={search.behaviour} />
    </div>
  {/snippet}
  {#if found.now}
    {const { headlines, total } = $derived(found.now)}
    <section aria-label="Decision log">
      <h3>{counted(total, 'decision')}, newest first</h3>
      <DecisionList {game} {headlines} />
    </section>
    {#if total > headlines.length}
      <Button onclick={() => (limit *= 3)}>Show older ones</Button>
    {:else if total === 0}
      <p class="muted">
        {found.now.behaviours.length > 0
          ? 'None fits the search.'
          : 'What AIs explain with game.explain is listed here.'}
      </p>
    {/if}
  {/if}
</Sheet>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
  }
</style>
