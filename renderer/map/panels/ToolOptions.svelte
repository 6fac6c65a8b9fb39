<!-- The sliders and switches of the chosen tool. -->
<script lang="ts">
  import { MAX_BRUSH_RADIUS } from '../../../engine/map/edit/brush';
  import { MAX_HEIGHT } from '../../../engine/map/map-data';
  import { app } from '../../shell/app.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Select from '../../ui/Select.svelte';
  import Slider from '../../ui/Slider.svelte';
  import type { Workbench } from '../workbench.svelte';
  import SelectionOptions from './SelectionOptions.svelte';
  import TerrainSelect from './TerrainSelect.svelte';

  let { bench }: { bench: Workbench } = $props();

  const PAINTS = [
    { value: 'nodes', label: 'By node' },
    { value: 'triangles', label: 'By triangle' },
  ] as const;
  const SELECTS = [
    { value: 'box', label: 'With a box' },
    { value: 'brush', label: 'With a brush' },
  ] as const;
  const ERASABLE = [
    { value: 'objects', label: 'Objects and animals' },
    { value: 'resources', label: 'Resources' },
  ] as const;

  const { tool, options, sized } = $derived(bench);
</script>

{#if tool === 'terrain'}
  <Select label="How to paint" options={PAINTS} bind:value={options.paints} />
{:else if tool === 'select'}
  <Select label="How to select" options={SELECTS} bind:value={options.selects} />
{/if}
{#if sized}<Slider label="Size" min={1} max={MAX_BRUSH_RADIUS + 1} bind:value={sized.size} />{/if}
{#if ['raise', 'lower', 'noise'].includes(tool)}
  <Slider label="Strength" min={10} max={100} step={10} unit="%" bind:value={options.strength} />
{/if}
{#if ['raise', 'lower', 'smooth', 'flatten', 'noise'].includes(tool)}
  <Slider label="Falloff" min={0} max={100} step={10} unit="%" bind:value={options.falloff} />
{/if}

{#if tool === 'noise'}
  <Slider label="Grain" min={1} max={8} bind:value={options.grain} />
{:else if tool === 'flatten'}
  <Checkbox label="To a fixed height" bind:checked={options.fixedLevel} />
  {#if options.fixedLevel}<Slider label="Height" min={0} max={MAX_HEIGHT} bind:value={options.level} />{/if}
{:else if tool === 'terrain' && sized}
  <Checkbox label="Ragged rim" bind:checked={options.raggedRim} />
  <Checkbox label="Only over the first terrain" bind:checked={options.keepsToFirst} />
{:else if tool === 'river'}
  <TerrainSelect label="Water" classes={['water']} bind:value={options.river.water} />
  <TerrainSelect
    label="Banks"
    without="As they are"
    classes={['arable', 'barren', 'walkable', 'unwalkable']}
    bind:value={options.river.bank}
  />
{:else if tool === 'ridge'}
  <Slider label="Height" min={2} max={30} bind:value={options.ridge.rise} />
  <TerrainSelect label="Rock" classes={['mineable']} bind:value={options.ridge.rock} />
  <TerrainSelect
    label="Peaks"
    without="Bare rock"
    classes={['mineable', 'unwalkable', 'deadly']}
    bind:value={options.ridge.cap}
  />
{:else if tool === 'objects' && options.size > 1}
  <Slider label="Density" min={1} max={100} unit="%" bind:value={options.density} />
  <Checkbox label="Mixed ages and sizes" bind:checked={options.mixedStages} />
  <Checkbox label="Only over the first terrain" bind:checked={options.keepsToFirst} />
{:else if tool === 'resources'}
  <Slider
    label="Amount"
    min={1}
    max={app.content.resources[options.resource].maxAmount}
    bind:value={options.amount}
  />
{:else if tool === 'erase'}
  <Select label="What to erase" options={ERASABLE} bind:value={options.erases} />
{:else if tool === 'select' || tool === 'paste'}
  <SelectionOptions {bench} />
{/if}
