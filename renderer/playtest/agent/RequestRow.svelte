<script lang="ts">
  import type { Inspection } from '../../../engine/script/decisions';
  import { capitalized } from '../../../engine/util/words';
  import { positionText } from '../../ui/position-text';
  import { iconOf } from '../../viewport/icons';
  import type { Game } from '../game.svelte';

  let { game, request }: { game: Game; request: Inspection['requests'][number] } = $props();

  const { building, priority, behaviour, aim, node, blocker } = $derived(request);
  const entry = $derived(game.content.buildings.find(({ id }) => id === building));
</script>

<div class="entry request">
  {#if entry}<img src={iconOf(game.content, 'buildings', building)} alt="" width="28" height="28" />{/if}
  <div class="column">
    <span>
      <b>{entry?.name ?? building}</b>
      {#if node !== undefined && node < game.lattice.size}
        at <button class="link" onclick={() => game.onFocus?.(node)}>
          {positionText(game.lattice, node)}
        </button>
      {/if}
      <span class="muted">{aim ? `for ${aim}, ` : ''}by {behaviour}</span>
    </span>
    {#if blocker}<span class="blocker">{capitalized(blocker)}</span>{/if}
  </div>
  <b class="numeric" title="Priority">{Math.round(priority)}</b>
</div>

<style>
  .request {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .column {
    flex: 1;
  }
  b {
    font-weight: 600;
  }
  .numeric {
    flex: none;
  }
  .blocker {
    color: var(--warning);
  }
</style>
