<script lang="ts">
  import Panel from '../../ui/Panel.svelte';
  import type { Game } from '../game.svelte';
  import { live } from '../live.svelte';

  let { game }: { game: Game } = $props();

  const advice = live(
    () => game,
    'advice',
    () => [game.stockShown],
  );
</script>

{#if advice.now?.length}
  <Panel title="Advisor: {advice.now.length}" --panel-padding="0 6px 6px">
    <div>
      {#each advice.now as { kind, node, summary, cause }, index (index)}
        <button class="row {kind}" title="Go there" onclick={() => game.goTo(node)}>
          {summary}<small class="muted">{cause}</small>
        </button>
      {/each}
    </div>
  </Panel>
{/if}

<style>
  div {
    max-height: 17vh;
    overflow-y: auto;
  }
  .row {
    display: block;
    height: auto;
    margin-bottom: 2px;
    padding: 1px 6px;
    border-left: 2px solid var(--danger);
    border-radius: 0;
    font-size: 12px;
    white-space: normal;
  }
  .jam,
  .surplus {
    border-left-color: var(--warning);
  }
  small {
    display: block;
  }
</style>
