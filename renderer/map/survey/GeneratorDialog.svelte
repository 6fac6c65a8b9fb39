<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { MAX_SIDE, MAX_STARTS, MIN_SIDE } from '../../../engine/map/map-data';
  import { MAX_SEED, type MapPlan, MOST_SHARES, usualPlan } from '../../../engine/survey/generator/plan';
  import { app } from '../../shell/app.svelte';
  import Button from '../../ui/Button.svelte';
  import { entryChoices } from '../../ui/choices';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import Select from '../../ui/Select.svelte';
  import Slider from '../../ui/Slider.svelte';
  import { showError } from '../../ui/toasts.svelte';
  import { openMap } from '../open-map.svelte';
  import GeneratorPreview from './GeneratorPreview.svelte';
  import { Surveyor } from './surveyor.svelte';

  let { open = $bindable() }: { open: boolean } = $props();

  const SYMMETRY_OPTIONS = [
    { value: 'none', label: 'None' },
    { value: 'mirror', label: 'Mirrored' },
    { value: 'rotate', label: 'Turned' },
  ] as const;
  const { landforms, climates } = app.content;
  // Short enough to tell someone.
  const anySeed = (): number => Math.floor(Math.random() * 100_000);

  const plan = $state({ ...usualPlan(app.content), seed: anySeed() });
  const surveyor = new Surveyor<{ plan: MapPlan }>();
  const ready = $derived(surveyor.isStale ? undefined : surveyor.reply?.result);

  function chooseLandform(id: string): void {
    const { landform, water, mountain, forest } = usualPlan(app.content, id);
    Object.assign(plan, { landform, water, mountain, forest });
  }

  function create(): void {
    if (!ready) return;
    const { map } = ready;
    open = false;
    // Backing out of the question about unsaved edits leads back to the preview.
    openMap.createUnsaved(map).then((isCreated) => (open = !isCreated), showError);
  }

  $effect(() => {
    if (open) surveyor.ask({ plan: { ...plan } });
    else surveyor.dispose();
  });
</script>

<Dialog
  bind:open
  title="Generate a map"
  width={880}
  verb="Create"
  ready={ready !== undefined}
  onsubmit={create}
>
  <div class="halves">
    <div class="column settings">
      <div class="kinds" role="group" aria-label="Kind">
        {#each landforms as { id, name } (id)}
          <Button aria-pressed={plan.landform === id} onclick={() => chooseLandform(id)}>{name}</Button>
        {/each}
      </div>
      <small class="muted about">{landforms.find(({ id }) => id === plan.landform)?.description}</small>
      <div class="columns">
        <Field label="Width">
          <input class="input" type="number" required min={MIN_SIDE} max={MAX_SIDE} bind:value={plan.width} />
        </Field>
        <Field label="Height">
          <input
            class="input"
            type="number"
            required
            min={MIN_SIDE}
            max={MAX_SIDE}
            bind:value={plan.height}
          />
        </Field>
        <Field label="Players">
          <input class="input" type="number" required min="1" max={MAX_STARTS} bind:value={plan.players} />
        </Field>
      </div>
      <div class="columns">
        <Field label="Symmetry">
          <Select label="Symmetry" options={SYMMETRY_OPTIONS} bind:value={plan.symmetry} />
        </Field>
        <Field label="Climate">
          <Select label="Climate" options={entryChoices(climates)} bind:value={plan.climate} />
        </Field>
      </div>
      <div class="shares">
        <Slider label="Water" unit="%" min={0} max={MOST_SHARES.water} bind:value={plan.water} />
        <Slider label="Mountain" unit="%" min={0} max={MOST_SHARES.mountain} bind:value={plan.mountain} />
        <Slider label="Forest" unit="%" min={0} max={MOST_SHARES.forest} bind:value={plan.forest} />
      </div>
      <div class="columns">
        <Field label="Seed">
          <input class="input" type="number" required min="0" max={MAX_SEED} bind:value={plan.seed} />
        </Field>
        <Button icon={Dices} onclick={() => (plan.seed = anySeed())}>Another one</Button>
      </div>
    </div>
    <GeneratorPreview reply={surveyor.reply} isStale={surveyor.isStale} headway={surveyor.headway} />
  </div>
</Dialog>

<style>
  .halves {
    display: grid;
    grid-template-columns: 300px minmax(0, 1fr);
    gap: 20px;
  }
  .settings {
    gap: 12px;
  }
  .kinds {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
  .about {
    min-height: 34px;
  }
  .columns {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    align-items: end;
    gap: 8px;
  }
  .shares :global(label > :first-child) {
    width: 64px;
  }
  .shares :global(label > :last-child) {
    width: 4ch;
  }
</style>
