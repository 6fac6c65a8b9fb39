<script lang="ts">
  import { NONE } from '../../../engine/map/lattice';
  import { positionText } from '../../ui/position-text';
  import type { Game } from '../game.svelte';
  import { live } from '../live.svelte';
  import OverlayButton from '../overlays/OverlayButton.svelte';
  import { LOAD_RAMP } from '../overlays/paintings';
  import PlayerChoice from '../panels/PlayerChoice.svelte';
  import Sheet from '../panels/Sheet.svelte';
  import { chosenWare } from '../wares';
  import WaresUnderWay from './WaresUnderWay.svelte';

  const LISTED = 4;
  const REST_MILLISECONDS = 500;

  let { game }: { game: Game } = $props();

  const { router } = $derived(game.setup);
  const ware = $derived(chosenWare(game));
  const traffic = live(
    () => game,
    'traffic',
    () => [game.stockShown],
    REST_MILLISECONDS,
  );
</script>

<Sheet>
  {#snippet controls()}
    <PlayerChoice {game} />
    <div class="buttons" role="group" aria-label="Overlays">
      <OverlayButton id="traffic" title="Load and queues" />
      {#if router !== 'table'}
        <OverlayButton id="signs" title={router === 'messenger' ? 'Messenger notes' : 'Influence field'} />
      {/if}
    </div>
  {/snippet}
  {#if traffic.now}
    {const { roads, queues, flagCapacity } = $derived(traffic.now)}
    <div class="lists">
      <section aria-label="Busiest roads">
        <h3>Busiest roads</h3>
        {#each roads.slice(0, LISTED) as { path, load, waiting }, at (at)}
          <button
            class="row entry numeric"
            title="Go there"
            onclick={() => game.goTo(path[path.length >> 1])}
          >
            <i style:background={LOAD_RAMP.cellOf(load).color}></i>
            <b>{load}%</b><span class="muted truncate">{path.length - 1} steps, {waiting} waiting</span>
          </button>
        {:else}<p class="muted">There is no road yet.</p>{/each}
      </section>
      <section aria-label="Fullest flags">
        <h3>Fullest flags</h3>
        {#each queues.slice(0, LISTED) as { node, wares }, at (at)}
          <button class="row entry numeric" title="Go there" onclick={() => game.goTo(node)}>
            <b>{wares} of {flagCapacity}</b><span class="muted truncate">
              {positionText(game.lattice, node)}
            </span>
          </button>
        {:else}<p class="muted">No ware waits.</p>{/each}
      </section>
    </div>
  {/if}
  {#if ware !== NONE}<WaresUnderWay {game} {ware} />{/if}
</Sheet>

<style>
  .lists {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: 14px;
    min-height: 108px;
  }
  .row {
    gap: 6px;
    min-height: 22px;
  }
  i {
    flex: none;
    width: 10px;
    height: 10px;
    border-radius: 2px;
    box-shadow: 0 0 0 1px var(--border-strong);
  }
  b {
    flex: none;
    font-weight: 600;
  }
</style>
