<script lang="ts">
  import { STARTS } from '../../../engine/lab/match-types';
  import { MAX_GAMES } from '../../../engine/lab/tournament/limits';
  import { ROUTER_NAMES } from '../../../engine/sim/state';
  import { wordChoices } from '../../ui/choices';
  import Field from '../../ui/Field.svelte';
  import Select from '../../ui/Select.svelte';
  import type { Form } from '../form';

  let { form = $bindable(), leastGames = 1 }: { form: Form; leastGames?: number } = $props();
</script>

<div>
  <Field label="Games">
    <input class="input" type="number" required min={leastGames} max={MAX_GAMES} bind:value={form.games} />
  </Field>
  <Field label="Minutes each">
    <input class="input" type="number" required min="1" max="6000" bind:value={form.minutes} />
  </Field>
  <Field label="First seed">
    <input class="input" type="number" required min="0" max={2 ** 31} bind:value={form.seed} />
  </Field>
  <Field label="Start">
    <Select label="Start" options={wordChoices(STARTS)} bind:value={form.start} />
  </Field>
  <Field label="Router">
    <Select label="Router" options={wordChoices(ROUTER_NAMES)} bind:value={form.router} />
  </Field>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(112px, 1fr));
    gap: 8px;
  }
</style>
