<script lang="ts">
  import { untrack } from 'svelte';
  import { paletteKey } from '../../engine/map/edit/carry-over';
  import { app } from '../shell/app.svelte';
  import CommandButton from '../shell/CommandButton.svelte';
  import { worthDock } from '../tables/worth-dock.svelte';
  import Toolbar from '../ui/Toolbar.svelte';
  import Minimap from '../viewport/Minimap.svelte';
  import type { Viewport } from '../viewport/viewport-types';
  import JobProgress from './JobProgress.svelte';
  import MapCanvas from './MapCanvas.svelte';
  import type { MapDocument } from './map-document.svelte';
  import HistoryPanel from './panels/HistoryPanel.svelte';
  import InfoPanel from './panels/InfoPanel.svelte';
  import NotesPanel from './panels/NotesPanel.svelte';
  import StartsPanel from './panels/StartsPanel.svelte';
  import ToolPanel from './panels/ToolPanel.svelte';
  import FrameDialog from './properties/FrameDialog.svelte';
  import PropertiesDialog from './properties/PropertiesDialog.svelte';
  import AnalysisPanel from './survey/AnalysisPanel.svelte';
  import { LiveAnalysis } from './survey/live-analysis.svelte';
  import ProblemsPanel from './survey/ProblemsPanel.svelte';
  import { defaultOptions } from './tools/tool-options';
  import { TOOL_GROUPS } from './tools/tools';
  import { Workbench } from './workbench.svelte';

  let { document }: { document: MapDocument } = $props();

  const bench = new Workbench();
  let viewport = $state.raw<Viewport>();
  const analysis = $derived(bench.showsAnalysis ? new LiveAnalysis(document) : undefined);

  // The tables bring their overlay along, and take it away again.
  const showsTables = $derived(worthDock.path !== undefined);
  $effect(() => {
    if (!showsTables || untrack(() => bench.overlay) === 'worth') return;
    untrack(() => bench.toggleOverlay('worth'));
    return () => {
      if (bench.overlay === 'worth') bench.toggleOverlay('worth');
    };
  });

  // The tools' options index the palette.
  const indices = $derived(paletteKey(app.content));
  $effect.pre(() => {
    void indices;
    untrack(() => Object.assign(bench.options, defaultOptions(app.content)));
  });
</script>

<div class="workspace">
  <div class="rail" role="group" aria-label="Tools" data-pane>
    {#each TOOL_GROUPS as ids, index (index)}
      {#if index > 0}<hr />{/if}
      {#each ids as id (id)}<CommandButton id="map.tool.{id}" side="right" />{/each}
    {/each}
  </div>
  <aside class="options" aria-label="Tool options">
    {#key document.editor.palette}<ToolPanel {document} {bench} />{/key}
  </aside>
  <div class="middle">
    <Toolbar label="Map">
      <CommandButton id="map.new" />
      <CommandButton id="map.open" />
      <CommandButton id="map.save" />
      <hr />
      <CommandButton id="map.undo" />
      <CommandButton id="map.redo" />
      <CommandButton id="map.history" />
      <CommandButton id="map.overview" />
      <span class="spacer"></span>
      <CommandButton id="map.buildSpace">Build space</CommandButton>
      <CommandButton id="map.resources" />
      <CommandButton id="map.heights" />
      <CommandButton id="map.walking" />
      <CommandButton id="map.worth" />
      <CommandButton id="map.worthTables" />
      <CommandButton id="map.grid" />
      <hr />
      <CommandButton id="map.analysis">Analyze</CommandButton>
      <CommandButton id="lab.fairness" />
    </Toolbar>
    <div class="view"><MapCanvas {document} {bench} bind:viewport /></div>
    {#if worthDock.path}
      {#await import('../tables/WorthDock.svelte') then { default: WorthDock }}<WorthDock />{/await}
    {/if}
    {#if analysis}<AnalysisPanel {analysis} {viewport} onclose={() => (bench.showsAnalysis = false)} />{/if}
  </div>
  <aside class="facts" aria-label="About this map">
    <div class="minimap"><Minimap {viewport} /></div>
    <div class="scroll">
      {#if bench.showsHistory}<HistoryPanel {document} onclose={() => (bench.showsHistory = false)} />{/if}
      {#if analysis}<ProblemsPanel {analysis} {viewport} />{/if}
      <NotesPanel {document} />
      <StartsPanel {document} {bench} {viewport} />
      <InfoPanel {document} />
    </div>
  </aside>
  <JobProgress jobs={document.jobs} />
</div>

{#key document}
  {#if bench.dialog === 'properties'}
    <PropertiesDialog {document} onclose={() => (bench.dialog = undefined)} />
  {:else if bench.dialog}
    <FrameDialog {document} mode={bench.dialog} onclose={() => (bench.dialog = undefined)} />
  {/if}
{/key}

<style>
  .workspace {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / auto 236px minmax(0, 1fr) 228px;
    height: 100%;
  }
  aside,
  .middle {
    display: flex;
    flex-direction: column;
  }
  .rail {
    --control: 32px;
    display: grid;
    grid-template-columns: auto auto;
    align-content: start;
    gap: 2px;
    padding: 5px;
    overflow: hidden auto;
    border-right: 1px solid var(--border);
    background: var(--chrome);
  }
  .rail hr {
    grid-column: 1 / -1;
    margin: 4px 6px;
    border: 0;
    border-top: 1px solid var(--border-strong);
    opacity: 0.5;
  }
  .options {
    border-right: 1px solid var(--border);
    background: var(--panel);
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
