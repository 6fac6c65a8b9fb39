<!-- The view with the timeline below it, and one of the panels beside it. -->
<script lang="ts">
  import { Pane, PaneGroup } from 'paneforge';
  import { paneSizes } from '../shell/pane-sizes';
  import Splitter from '../ui/Splitter.svelte';
  import type { Game } from './game.svelte';
  import PanelRail from './panels/PanelRail.svelte';
  import { PANELS } from './panels/panels';
  import { side } from './panels/side.svelte';
  import { playtest } from './playtest.svelte';
  import StoryLayer from './scenario/StoryLayer.svelte';
  import Stage from './Stage.svelte';
  import ReloadNotice from './timeline/ReloadNotice.svelte';
  import TimelineBar from './timeline/TimelineBar.svelte';

  let { game }: { game: Game } = $props();

  const panels = $derived(
    PANELS.filter(({ when, forPlayers }) => (forPlayers || !playtest.isPlayerView) && (when?.(game) ?? true)),
  );
  const panel = $derived(panels.find(({ id }) => id === side.tab) ?? panels[0]);
</script>

<div class="game">
  <PaneGroup direction="horizontal" autoSaveId="playtest-panel" storage={paneSizes}>
    <Pane order={1} minSize={30} class="column">
      <Stage {game}>
        {#if !playtest.isPlayerView}<ReloadNotice
            {game}
          />{/if}{#if game.setup.scenario}{#key game}<StoryLayer {game} />{/key}{/if}
      </Stage>
      {#if !playtest.isPlayerView}<TimelineBar {game} />{/if}
    </Pane>
    {#if playtest.panelsShown}
      <Splitter />
      <Pane order={2} defaultSize={29} minSize={20} class="column" style="min-width: 290px; max-width: 560px">
        <aside class="column" aria-label="{panel.title} panel">
          {#await panel.load() then { default: Shown }}<Shown {game} />{/await}
        </aside>
      </Pane>
    {/if}
  </PaneGroup>
  <PanelRail {game} {panels} current={panel} />
</div>

<style>
  .game {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  aside {
    flex: 1;
    background: var(--panel);
  }
</style>
