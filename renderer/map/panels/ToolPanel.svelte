<script lang="ts">
  import { MAX_BRUSH_RADIUS } from '../../../engine/map/edit/brush';
  import { MAX_HEIGHT } from '../../../engine/map/map-data';
  import { app } from '../../shell/app.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Select from '../../ui/Select.svelte';
  import Slider from '../../ui/Slider.svelte';
  import { TOOLS } from '../tools/tools';
  import type { Workbench } from '../workbench.svelte';
  import ObjectPalette from './ObjectPalette.svelte';
  import ResourcePalette from './ResourcePalette.svelte';
  import TerrainPalette from './TerrainPalette.svelte';

  let { bench }: { bench: Workbench } = $props();

  const ERASABLE = [
    { value: 'objects', label: 'Objects and animals' },
    { value: 'resources', label: 'Resources' },
  ] as const;

  const { tool, options } = $derived(bench);
  const hasPalette = $derived(['terrain', 'objects', 'resources'].includes(tool));
</script>

<Panel title={TOOLS[tool].title} grow={!hasPalette}>
  <div class="controls">
    {#if tool !== 'look' && tool !== 'starts'}
      <Slider label="Size" min={1} max={MAX_BRUSH_RADIUS + 1} bind:value={options.size} />
    {/if}
    {#if tool === 'raise' || tool === 'lower'}
      <Slider label="Strength" min={10} max={100} step={10} unit="%" bind:value={options.strength} />
    {:else if tool === 'flatten'}
      <Checkbox label="To a fixed height" bind:checked={options.fixedLevel} />
      {#if options.fixedLevel}<Slider
          label="Height"
          min={0}
          max={MAX_HEIGHT}
          bind:value={options.level}
        />{/if}
    {:else if tool === 'objects' && options.size > 1}
      <Slider label="Density" min={5} max={100} step={5} unit="%" bind:value={options.density} />
      <Checkbox label="Mixed ages and sizes" bind:checked={options.mixedStages} />
    {:else if tool === 'resources'}
      <Slider
        label="Amount"
        min={1}
        max={app.content.resources[options.resource].maxAmount}
        bind:value={options.amount}
      />
    {:else if tool === 'erase'}
      <Select label="What to erase" options={ERASABLE} bind:value={options.erases} />
    {/if}
    {#if !hasPalette}<p class="muted">{TOOLS[tool].hint}</p>{/if}
  </div>
</Panel>
{#if tool === 'terrain'}
  <TerrainPalette bind:terrain={options.terrain} />
{:else if tool === 'objects'}
  <ObjectPalette bind:chosen={options.kinds} />
{:else if tool === 'resources'}
  <ResourcePalette bind:resource={options.resource} bind:amount={options.amount} />
{/if}

<style>
  .controls :global(label:has([type='range']) > :first-child) {
    width: 56px;
  }
  .controls :global(.value) {
    width: 36px;
  }
  p {
    margin-top: 10px;
  }
</style>
