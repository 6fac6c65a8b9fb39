<script lang="ts">
  import Move from '@lucide/svelte/icons/move';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { nextPlayer, removeStart, startFault } from '../../../engine/map/edit/starts';
  import { NONE } from '../../../engine/map/lattice';
  import IconButton from '../../ui/IconButton.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { positionText } from '../../ui/position-text';
  import { playerColor } from '../../viewport/player-colors';
  import type { Viewport } from '../../viewport/viewport-types';
  import type { MapDocument } from '../map-document.svelte';
  import { START_FAULTS } from '../wording';
  import type { Workbench } from '../workbench.svelte';

  let { document, bench, viewport }: { document: MapDocument; bench: Workbench; viewport?: Viewport } =
    $props();

  const starts = $derived(document.live.map.starts);

  function aim(player: number): void {
    bench.choose('starts');
    bench.options.movingPlayer = player;
  }

  function remove(player: number): void {
    bench.options.movingPlayer = undefined;
    document.editor.edit('remove start', (draft) => removeStart(draft, player));
  }
</script>

<Panel title="Starts" --panel-padding="0 6px 8px">
  {#snippet actions()}
    <IconButton
      label="Add a start"
      icon={Plus}
      disabled={nextPlayer(starts) === NONE}
      onclick={() => aim(nextPlayer(starts))}
    />
  {/snippet}
  <ul>
    {#each starts as node, player (player)}
      {const { lattice } = $derived(document.editor)}
      {const fault = $derived(
        node === NONE ? undefined : startFault(document.live.ground, starts, player, node),
      )}
      <li>
        <button
          type="button"
          class="row"
          onclick={() => (node === NONE ? aim(player) : viewport?.focusNode(node))}
        >
          <i style:background={playerColor(player)}></i>
          <span class="grow truncate">Player {player + 1}</span>
          <small class="muted numeric">
            {node === NONE ? 'Not placed' : positionText(lattice, node)}
          </small>
        </button>
        <IconButton
          label="Move start {player + 1}"
          icon={Move}
          pressed={bench.options.movingPlayer === player}
          onclick={() => aim(player)}
        />
        <IconButton label="Remove start {player + 1}" icon={Trash} onclick={() => remove(player)} />
        {#if fault}<p><TriangleAlert size={13} />No headquarters fits: {START_FAULTS[fault]}.</p>{/if}
      </li>
    {:else}
      <li class="muted empty">None yet. A map needs a start before it can be played.</li>
    {/each}
  </ul>
</Panel>

<style>
  li {
    --control: 24px;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
  }
  .row {
    gap: 6px;
    padding: 0 6px;
  }
  i {
    flex: none;
    width: 11px;
    height: 11px;
    border-radius: 3px;
    box-shadow: 0 0 0 1px var(--border-strong);
  }
  p {
    display: flex;
    grid-column: 1 / -1;
    gap: 5px;
    padding: 0 6px 4px 5px;
    color: var(--warning);
    font-size: var(--text-small);
    line-height: 1.2;
  }
  .empty {
    padding: 0 6px;
  }
</style>
