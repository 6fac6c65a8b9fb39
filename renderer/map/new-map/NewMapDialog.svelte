<script lang="ts">
  import { MAX_SIDE, MIN_SIDE } from '../../../engine/map/map-data';
  import { app } from '../../shell/app.svelte';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import Select from '../../ui/Select.svelte';
  import { showError } from '../../ui/toasts.svelte';
  import { openMap } from '../open-map.svelte';
  import { makingStarterMap, mostPlayers, type NewMapPlan } from './starter-map';

  let { open = $bindable() }: { open: boolean } = $props();

  const SIZES = { Small: 48, Medium: 64, Large: 128, Huge: 256 };
  const terrains = app.content.terrains.map(({ name, group }, value) => ({
    value,
    label: `${name} (${group})`,
  }));

  const plan = $state<NewMapPlan>({
    name: 'New map',
    width: SIZES.Medium,
    height: SIZES.Medium,
    wrapX: false,
    wrapY: false,
    terrain: app.content.terrains.findIndex((terrain) => terrain.class === 'arable'),
    players: 2,
    supplied: true,
  });
  const most = $derived(mostPlayers(plan.width, plan.height));

  function create(): void {
    open = false;
    openMap
      .create(makingStarterMap({ ...plan, name: plan.name.trim() }, app.content, Math.random))
      .then((isCreated) => (open = !isCreated), showError);
  }
</script>

<Dialog bind:open title="New map" verb="Create" onsubmit={create}>
  <Field label="Name">
    <input
      class="input"
      bind:value={plan.name}
      maxlength="200"
      onfocus={(event) => event.currentTarget.select()}
    />
  </Field>
  <div class="columns" role="group" aria-label="Size">
    {#each Object.entries(SIZES) as [label, side] (label)}
      <Button
        aria-pressed={plan.width === side && plan.height === side}
        onclick={() => (plan.width = plan.height = side)}
      >
        {label}
      </Button>
    {/each}
  </div>
  <div class="columns">
    <Field label="Width" hint="{MIN_SIDE} to {MAX_SIDE}">
      <input class="input" type="number" required min={MIN_SIDE} max={MAX_SIDE} bind:value={plan.width} />
    </Field>
    <Field label="Height" hint="{MIN_SIDE} to {MAX_SIDE}{plan.wrapY ? ', even' : ''}">
      <input
        class="input"
        type="number"
        required
        min={MIN_SIDE}
        max={MAX_SIDE}
        step={plan.wrapY ? 2 : 1}
        bind:value={plan.height}
      />
    </Field>
    <Field label="Players" hint="Up to {most} at this size">
      <input class="input" type="number" required min="1" max={most} bind:value={plan.players} />
    </Field>
  </div>
  <Field label="Terrain" hint="On water or mountains, each player gets an island.">
    <Select label="Terrain" options={terrains} bind:value={plan.terrain} />
  </Field>
  <div>
    <Checkbox label="Woods and rocks beside each start" bind:checked={plan.supplied} />
    <Checkbox label="Wrap from east to west" bind:checked={plan.wrapX} />
    <Checkbox label="Wrap from north to south" bind:checked={plan.wrapY} />
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 8px;
  }
</style>
