<!-- Says where the ware whose route is drawn is going. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Route } from '../../../engine/lab/inspect/journeys';
  import { counted } from '../../../engine/util/words';
  import IconButton from '../../ui/IconButton.svelte';
  import type { Game } from '../game.svelte';
  import GoodIcon from '../GoodIcon.svelte';
  import { lens } from '../lens.svelte';
  import { goalText } from './goal-text';

  let { game, route }: { game: Game; route: Route } = $props();

  const { good, goal, path } = $derived(route);
</script>

<div class="popup" role="group" aria-label="Route">
  <GoodIcon {game} {good} />
  {game.rules.goods[good].name} →
  {#if goal}
    <button title="Go there" onclick={() => game.goTo(goal.node)}>
      {goalText(game, route)}
    </button>
  {:else}{goalText(game, route)}{/if}
  <span class="muted numeric">
    {path.length > 1 ? `${counted(path.length - 1, 'step')} ahead` : goal ? 'at the door' : ''}
  </span>
  <IconButton icon={X} label="Hide the route" onclick={() => (lens.followed = undefined)} />
</div>

<style>
  div {
    position: absolute;
    bottom: 60px;
    left: 50%;
    z-index: 1;
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 2px 2px 2px 8px;
    white-space: nowrap;
    translate: -50%;
  }
  button {
    color: var(--accent);
  }
</style>
