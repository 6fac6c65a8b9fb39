<script lang="ts">
  import type { Journey } from '../../../engine/lab/inspect/journeys';
  import { positionText } from '../../ui/position-text';
  import type { Game } from '../game.svelte';
  import { lens } from '../lens.svelte';
  import { live } from '../live.svelte';
  import WarePicker from '../panels/WarePicker.svelte';
  import { goalText } from './goal-text';

  const LISTED = 60;

  let { game, ware }: { game: Game; ware: number } = $props();

  const journeys = live(
    () => game,
    'journeys',
    () => [game.stockShown, ware],
  );
  const all = $derived(journeys.now ?? []);

  function follow({ tag, node }: Journey): void {
    lens.follow(game.stockShown, tag);
    if (lens.followed) game.onFocus?.(node);
  }
</script>

<WarePicker {game} />
<section aria-label="Wares under way">
  <h3>{game.content.wares[ware].name}: {all.length} under way</h3>
  {#each all.slice(0, LISTED) as journey (journey.tag)}
    {const { tag, node, isCarried } = $derived(journey)}
    <button
      class="row entry"
      title="Show its route"
      aria-current={lens.followed?.tag === tag}
      onclick={() => follow(journey)}
    >
      <span class="muted numeric">
        {isCarried ? 'Carried' : 'Waiting'} at {positionText(game.lattice, node)}
      </span>
      <span class="grow truncate">→ {goalText(game, journey)}</span>
    </button>
  {:else}
    <p class="muted">None is on the roads now.</p>
  {/each}
</section>
{#if game.setup.router === 'table'}
  <p class="muted">Choose another router under Setup to see a ware’s influence field or messenger notes.</p>
{/if}

<style>
  .row {
    min-height: 22px;
  }
  .numeric {
    flex: none;
    width: 122px;
  }
</style>
