<script lang="ts">
  import Panel from '../../ui/Panel.svelte';
  import type { MapDocument } from '../map-document.svelte';
  import { isDweller } from '../object-kinds';
  import { TOOLS } from '../tools/tools';
  import type { Workbench } from '../workbench.svelte';
  import ObjectPalette from './ObjectPalette.svelte';
  import ResourcePalette from './ResourcePalette.svelte';
  import SymmetryPanel from './SymmetryPanel.svelte';
  import TeamsPanel from './TeamsPanel.svelte';
  import TerrainPalette from './TerrainPalette.svelte';
  import ToolOptions from './ToolOptions.svelte';

  let { document, bench }: { document: MapDocument; bench: Workbench } = $props();

  const { tool, options } = $derived(bench);
  const hasPalette = $derived(['terrain', 'fill', 'objects', 'dwellers', 'resources'].includes(tool));
</script>

<Panel title={TOOLS[tool].title} grow={!hasPalette && tool !== 'starts'}>
  <div class="controls">
    <ToolOptions {bench} />
    {#if !hasPalette || !bench.sized}<p class="muted">{TOOLS[tool].hint}</p>{/if}
  </div>
</Panel>
{#if tool === 'terrain' || tool === 'fill'}
  <TerrainPalette bind:terrain={options.terrain} />
{:else if tool === 'objects'}
  <ObjectPalette bind:chosen={options.kinds} />
{:else if tool === 'dwellers'}
  <ObjectPalette bind:chosen={options.dwellers} only={isDweller} />
{:else if tool === 'resources'}
  <ResourcePalette bind:resource={options.resource} bind:amount={options.amount} />
{:else if tool === 'starts'}
  <TeamsPanel {document} />
{/if}
<SymmetryPanel {document} />

<style>
  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  /* With a bare `:first-child` after a `:has()`, every change of the page would restyle all of it. */
  .controls :global(.muted:has(+ [type='range'])) {
    width: 56px;
  }
  .controls :global(.value) {
    width: 36px;
  }
  p:not(:first-child) {
    margin-top: 6px;
  }
</style>
