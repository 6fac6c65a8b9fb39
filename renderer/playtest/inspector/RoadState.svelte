<script lang="ts">
  import type { RoadDetails } from '../../../engine/lab/inspect/place-types';
  import { NONE } from '../../../engine/map/lattice';
  import type { Game } from '../game.svelte';
  import Line from './Line.svelte';
  import Meter from './Meter.svelte';

  let { game, details }: { game: Game; details: RoadDetails } = $props();

  const { steps, load, paved, pavesAt, waiting, congestion, carriers } = $derived(details);
</script>

<div>
  <Meter label="Load" percent={load} />
  <Line label="Length">{steps} steps</Line>
  <Line label="Paving">{paved ? 'paved' : `at ${pavesAt}% load`}</Line>
  <Line label="Wares waiting">{waiting}</Line>
  <Line label="Congestion">{congestion > 0 ? `counts ${congestion + 1}× as long` : 'none'}</Line>
</div>
<div>
  <h3>Carriers</h3>
  {#each carriers as { good, where, load: ware }, index (index)}
    <Line {game} {good}>
      <small class="muted">
        {#if where === 'coming'}on the way{:else if ware === NONE}empty-handed{:else}
          carries {game.rules.goods[ware].name.toLowerCase()}
        {/if}
      </small>
    </Line>
  {:else}
    <p class="muted">None yet. One must come from a warehouse, by road.</p>
  {/each}
</div>
