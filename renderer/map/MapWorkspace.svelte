<script lang="ts">
  import CommandButton from '../shell/CommandButton.svelte';
  import Toolbar from '../ui/Toolbar.svelte';
  import Minimap from '../viewport/Minimap.svelte';
  import type { Viewport } from '../viewport/viewport-types';
  import MapCanvas from './MapCanvas.svelte';
  import type { MapDocument } from './map-document.svelte';
  import InfoPanel from './panels/InfoPanel.svelte';
  import NotesPanel from './panels/NotesPanel.svelte';
  import StartsPanel from './panels/StartsPanel.svelte';
  import ToolPanel from './panels/ToolPanel.svelte';
  import { TOOL_GROUPS } from './tools/tools';
  import { Workbench } from './workbench.svelte';

  let { document }: { document: MapDocument } = $props();

  const bench = new Workbench();
  let viewport = $state.raw<Viewport>();
</script>

<div class="workspace">
  <div class="rail" role="group" aria-label="Tools">
    {#each TOOL_GROUPS as ids, index (index)}
      {#if index > 0}<hr />{/if}
      {#each ids as id (id)}<CommandButton id="map.tool.{id}" side="right" />{/each}
    {/each}
  </div>
  <aside class="options" aria-label="Tool options"><ToolPanel {bench} /></aside>
  <div class="middle">
    <Toolbar label="Map">
      <CommandButton id="map.new" />
      <CommandButton id="map.open" />
      <CommandButton id="map.save" />
      <hr />
      <CommandButton id="map.undo" />
      <CommandButton id="map.redo" />
      <span class="spacer"></span>
      <CommandButton id="map.buildSpace">Build space</CommandButton>
      <CommandButton id="map.resources">Resources</CommandButton>
      <CommandButton id="map.grid">Grid</CommandButton>
    </Toolbar>
    <div class="view"><MapCanvas {document} {bench} bind:viewport /></div>
  </div>
  <aside class="facts" aria-label="About this map">
    <div class="minimap"><Minimap {viewport} /></div>
    <div class="scroll">
      <NotesPanel {document} />
      <StartsPanel {document} {bench} {viewport} />
      <InfoPanel {document} />
    </div>
  </aside>
</div>

<style>
  .workspace {
    display: grid;
    grid-template: minmax(0, 1fr) / auto 236px minmax(0, 1fr) 228px;
    height: 100%;
  }
  .rail,
  aside,
  .middle {
    display: flex;
    flex-direction: column;
  }
  .rail {
    --control: 34px;
    gap: 2px;
    padding: 5px;
    overflow: hidden auto;
    border-right: 1px solid var(--border);
    background: var(--chrome);
  }
  hr {
    margin: 4px 6px;
    border: 0;
    border-top: 1px solid var(--border-strong);
    opacity: 0.5;
  }
  .options {
    border-right: 1px solid var(--border);
  }
  .view {
    position: relative;
    flex: 1;
    min-height: 0;
    background: var(--canvas);
  }
  .facts {
    border-left: 1px solid var(--border);
  }
  .minimap {
    border-bottom: 1px solid var(--border);
    background: var(--canvas);
  }
  .scroll {
    overflow-y: auto;
  }
</style>
