<script lang="ts">
  import Route from '@lucide/svelte/icons/route';
  import type { FlagDetails } from '../../../engine/lab/inspect/place-types';
  import IconButton from '../../ui/IconButton.svelte';
  import type { Game } from '../game.svelte';
  import { lens } from '../lens.svelte';
  import Line from './Line.svelte';

  let { game, owner, details }: { game: Game; owner: number; details: FlagDetails } = $props();
</script>

{#if !details.connected}<p>No road joins it to a warehouse.</p>{/if}
<div>
  <h3>Wares, {details.wares.length} of {details.capacity}</h3>
  {#each details.wares as { tag, good, goal, hasWay } (tag)}
    <Line {game} {good}>
      {#if goal}
        <button title="Go there" onclick={() => game.goTo(goal.node)}>
          → {game.content.buildings[goal.type].name}
        </button>
      {:else}
        <small class="muted">{hasWay ? 'follows a call' : 'has nowhere to go'}</small>
      {/if}
      <IconButton
        icon={Route}
        label="Show its route"
        pressed={lens.followed?.tag === tag}
        style="width: 24px; height: 24px"
        onclick={() => lens.follow(owner, tag)}
      />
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
