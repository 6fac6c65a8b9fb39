<script lang="ts">
  import type { FlagDetails } from '../../../engine/lab/inspect/place-types';
  import type { Game } from '../game.svelte';
  import Line from './Line.svelte';

  let { game, details }: { game: Game; details: FlagDetails } = $props();
</script>

{#if !details.connected}<p>No road joins it to a warehouse.</p>{/if}
<div>
  <h3>Wares, {details.wares.length} of {details.capacity}</h3>
  {#each details.wares as { good, goal, hasWay }, index (index)}
    <Line {game} {good}>
      {#if goal}
        <button title="Go there" onclick={() => game.goTo(goal.node)}>
          → {game.content.buildings[goal.type].name}
        </button>
      {:else}
        <small class="muted">{hasWay ? 'follows a call' : 'has nowhere to go'}</small>
      {/if}
    </Line>
  {/each}
</div>

<style>
  p {
    color: var(--danger);
  }
  button {
    color: var(--accent);
  }
</style>
