<script lang="ts" module>
  import type { MarkerKind } from '../../../engine/lab/history/timeline-types';

  const ANY = '';
  const ANYBODY = -1;

  interface Form extends Record<'good' | 'building' | 'behaviour' | 'words', string> {
    what: 'time' | 'stock' | 'buildings' | 'decision' | MarkerKind;
    player: number;
    comparison: 'atLeast' | 'atMost';
    count: number;
    /** In game minutes. */
    limit: number;
  }

  /** It is kept, since the same question is often asked again. */
  const form = $state<Form>({
    what: 'time',
    player: ANYBODY,
    good: ANY,
    building: ANY,
    comparison: 'atLeast',
    count: 10,
    behaviour: ANY,
    words: '',
    limit: 120,
  });
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { Condition } from '../../../engine/lab/history/conditions';
  import { minutes } from '../../../engine/sim/time';
  import { entryChoices } from '../../ui/choices';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import Select from '../../ui/Select.svelte';
  import { showError } from '../../ui/toasts.svelte';
  import { clockText } from '../format';
  import type { Game } from '../game.svelte';
  import { live } from '../live.svelte';
  import { MARKER_LOOKS } from './markers';
  import { headOf, runUntil } from './moves';
  import { ticksOf } from './scale';

  const EVENTS = ['attack', 'loss', 'defeat', 'alert', 'trigger', 'error'] as const;
  const WHATS = [
    { value: 'time', label: 'A time' },
    { value: 'stock', label: 'A stock' },
    { value: 'buildings', label: 'A number of buildings' },
    { value: 'decision', label: 'An AI’s decision' },
    ...EVENTS.map((value) => ({ value, label: MARKER_LOOKS[value].name })),
  ] as const;
  const COMPARISONS = [
    { value: 'atLeast', label: 'at least' },
    { value: 'atMost', label: 'at most' },
  ] as const;

  let { game }: { game: Game } = $props();

  let time = $state(untrack(() => clockText((Math.floor(headOf(game) / minutes(10)) + 3) * minutes(10))));

  const seats = $derived([...game.setup.seats.keys()]);
  const player = $derived(seats.includes(form.player) ? form.player : null);
  const agent = live(
    () => game,
    'agent',
    () =>
      form.what === 'decision'
        ? [
            player ??
              Math.max(
                0,
                game.setup.seats.findIndex(({ ai }) => ai),
              ),
          ]
        : null,
  );

  const byLabel = (a: { label: string }, b: { label: string }): number => a.label.localeCompare(b.label);
  const tribes = $derived([
    ...new Set((player === null ? seats : [player]).map((seat) => game.tribeOf(seat))),
  ]);
  const goods = $derived(entryChoices(game.content.wares).sort(byLabel));
  const buildings = $derived([
    { value: ANY, label: 'Any building' },
    ...tribes
      .flatMap((tribe) =>
        tribe.buildings.map((type) => {
          const { id, name } = game.content.buildings[type];
          return { value: id, label: tribes.length > 1 ? `${name} (${tribe.entry.name})` : name };
        }),
      )
      .filter(({ value }, index, all) => all.findIndex((other) => other.value === value) === index)
      .sort(byLabel),
  ]);
  const behaviours = $derived([
    { value: ANY, label: 'Any behaviour' },
    ...(agent.now?.behaviours ?? []).map(({ name }) => ({ value: name, label: name })),
  ]);
  const among = (options: { value: string }[], value: string): string =>
    options.some((option) => option.value === value) ? value : (options.at(0)?.value ?? ANY);
  const [good, building, behaviour] = $derived([
    among(goods, form.good),
    among(buildings, form.building),
    among(behaviours, form.behaviour),
  ]);

  function condition(what: Exclude<Form['what'], 'time'>): Condition {
    const { comparison, count, words } = form;
    if (what === 'stock') return { kind: what, player, good, comparison, count };
    if (what === 'buildings') return { kind: what, player, building: building || null, comparison, count };
    if (what === 'decision') return { kind: what, player, words: `${behaviour && `${behaviour}:`} ${words}` };
    return { kind: 'marker', player, marker: what };
  }

  function run(): void {
    const { what, limit } = form;
    const goal =
      what === 'time' ? { to: ticksOf(time) ?? 0 } : { by: minutes(limit), until: condition(what) };
    runUntil(game, goal).catch(showError);
    game.timeline.asksUntil = false;
  }
</script>

<Dialog bind:open={game.timeline.asksUntil} title="Run until" verb="Run" onsubmit={run}>
  <div class="pair">
    <Field label="Stop at"><Select label="Stop at" options={WHATS} bind:value={form.what} /></Field>
    {#if form.what === 'time'}
      <Field label="Game time">
        <input
          class="input numeric"
          bind:value={time}
          oninput={({ currentTarget: field }) =>
            field.setCustomValidity(
              ticksOf(field.value) === null ? 'Write a time such as 1:30:00, or minutes.' : '',
            )}
        />
      </Field>
    {:else if form.what !== 'trigger' && form.what !== 'error'}
      <Field label="Of">
        <Select
          label="Player"
          options={[
            { value: ANYBODY, label: 'Any player' },
            ...seats.map((value) => ({ value, label: game.nameOf(value) })),
          ]}
          value={player ?? ANYBODY}
          onchange={(value) => (form.player = value)}
        />
      </Field>
    {/if}
  </div>
  {#if form.what === 'stock' || form.what === 'buildings'}
    <div class="pair">
      {#if form.what === 'stock'}
        <Field label="Ware">
          <Select label="Ware" options={goods} value={good} onchange={(id) => (form.good = id)} />
        </Field>
      {:else}
        <Field label="Finished">
          <Select
            label="Building"
            options={buildings}
            value={building}
            onchange={(id) => (form.building = id)}
          />
        </Field>
      {/if}
      <div class="pair">
        <Field label="Is">
          <Select label="Comparison" options={COMPARISONS} bind:value={form.comparison} />
        </Field>
        <Field label="Count">
          <input class="input numeric" type="number" min="0" max="1000000" required bind:value={form.count} />
        </Field>
      </div>
    </div>
  {:else if form.what === 'decision'}
    <div class="pair">
      <Field label="Made by">
        <Select
          label="Behaviour"
          options={behaviours}
          value={behaviour}
          onchange={(name) => (form.behaviour = name)}
        />
      </Field>
      <Field label="With the words"><input class="input" placeholder="Any" bind:value={form.words} /></Field>
    </div>
  {/if}
  {#if form.what !== 'time'}
    <div class="pair">
      <Field label="Give up after, in game minutes">
        <input class="input numeric" type="number" min="1" max="100000" required bind:value={form.limit} />
      </Field>
    </div>
  {/if}
</Dialog>

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 12px;
  }
</style>
