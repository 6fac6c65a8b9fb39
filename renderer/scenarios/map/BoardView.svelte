<script lang="ts">
  import { untrack } from 'svelte';
  import { NONE } from '../../../engine/map/lattice';
  import { capitalized } from '../../../engine/util/words';
  import { openMap } from '../../map/open-map.svelte';
  import { mod } from '../../mod/open-mod.svelte';
  import CommandButton from '../../shell/CommandButton.svelte';
  import { app } from '../../shell/app.svelte';
  import { commands } from '../../shell/commands.svelte';
  import StatusItem from '../../shell/StatusItem.svelte';
  import Button from '../../ui/Button.svelte';
  import { contentOptions } from '../../ui/forms/content-options';
  import { positionText } from '../../ui/position-text';
  import { showError } from '../../ui/toasts.svelte';
  import Toolbar from '../../ui/Toolbar.svelte';
  import ViewFrame from '../../ui/ViewFrame.svelte';
  import Minimap from '../../viewport/Minimap.svelte';
  import type { Viewport } from '../../viewport/viewport-types';
  import ViewportCanvas from '../../viewport/Viewport.svelte';
  import { editor } from '../editor.svelte';
  import Pick from '../forms/Pick.svelte';
  import { boardCommands, TOOLS } from './board-commands';
  import type { Board } from './board.svelte';
  import BoardMarks from './BoardMarks.svelte';
  import PlacedPanel from './PlacedPanel.svelte';

  let { board, path }: { board: Board; path: string } = $props();

  let viewport = $state.raw<Viewport>();

  const { tool, type, hovered, staged, lattice } = $derived(board);
  const file = $derived(mod.own(path)?.file);
  const buildings = $derived(
    contentOptions(app.content, 'buildings').filter(({ id }) =>
      board.types.some(({ entry }) => entry.id === id),
    ),
  );
  const misfit = $derived(
    tool === 'building' && type && hovered !== NONE ? board.plotRefusal(type, hovered) : undefined,
  );
  const refusal = $derived(board.obstacle ? `the game cannot start: ${board.obstacle}` : board.refusal);

  $effect(() => commands.register(...boardCommands(board)));
  $effect(() => {
    const [view, shown] = [viewport, staged];
    if (!view) return;
    untrack(() => {
      if (shown) board.draw(view, shown);
      else if (!board.scene) view.showMap(board.map, app.content);
    });
  });
</script>

<div class="board column">
  <Toolbar label="Placing tools">
    {#each TOOLS as { id, name } (id)}<CommandButton id="scenarios.tool.{id}">{name}</CommandButton>{/each}
    {#if tool === 'building' || tool === 'road'}
      <hr />
      <Pick
        label="For player"
        options={editor.playerNames.map((name, index) => ({ id: String(index), name }))}
        id={String(board.player)}
        onpick={(id) => (board.player = Number(id))}
      />
    {/if}
    {#if tool === 'building'}
      <Pick
        label="Building to place"
        options={buildings}
        id={type?.entry.id}
        onpick={(id) => (board.building = id)}
      />
    {/if}
    <span class="spacer"></span>
    {#if file && tool === 'select'}
      <Button variant="quiet" onclick={() => openMap.open(file).catch(showError)}>
        Edit the land and starts
      </Button>
    {/if}
  </Toolbar>
  <ViewFrame>
    <ViewportCanvas
      bind:viewport
      label="Scenario map"
      leftDragPans={tool === 'building' || tool === 'road' || mod.readOnly}
      onpointer={(event) => viewport && board.take(event, viewport)}
    />
    {#if viewport}<BoardMarks {board} {viewport} />{/if}
    {#snippet corner()}<Minimap {viewport} />{/snippet}
    <p class={['popup', { refused: refusal ?? misfit }]} role={refusal ? 'alert' : undefined}>
      {#if refusal ?? misfit}{capitalized(refusal ?? misfit ?? '')}.
      {:else if board.stops.length > 0}Click where the road ends. Hold Shift to pass through a place.
      {:else}{TOOLS.find(({ id }) => id === tool)?.hint}{/if}
    </p>
  </ViewFrame>
</div>
<PlacedPanel {board} onfocus={(node) => viewport?.focusNode(node)} />

<StatusItem workspace="scenarios" side="right">
  {#if hovered !== NONE}{positionText(lattice, hovered)} ·{/if} Right-drag to pan · scroll to zoom
</StatusItem>

<style>
  .board {
    flex: 1;
  }
  p {
    position: absolute;
    top: 10px;
    left: 50%;
    z-index: 1;
    width: max-content;
    max-width: 90%;
    padding: 4px 10px;
    pointer-events: none;
    translate: -50%;
  }
  .refused {
    color: var(--danger);
  }
  [role='alert'] {
    border-color: var(--danger);
    font-weight: 600;
  }
</style>
