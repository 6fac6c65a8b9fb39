<script lang="ts">
  import type { Realm } from '../../engine/lab/inspect/realm';
  import Panel from '../ui/Panel.svelte';
  import type { Game } from './game.svelte';

  let { game, stuck }: { game: Game; stuck: Realm['stuck'] } = $props();
</script>

<Panel title="Stuck: {stuck.length}" --panel-padding="0 6px 6px">
  <div>
    {#each stuck as { node, type, text } (node)}
      <button class="row" title={text} onclick={() => game.goTo(node)}>
        {game.content.buildings[type].name}<small class="muted truncate">{text}</small>
      </button>
    {/each}
  </div>
</Panel>

<style>
  div {
    max-height: 88px;
    overflow-y: auto;
  }
  .row {
    min-height: 22px;
    padding: 0 6px;
    font-size: 12px;
    white-space: nowrap;
  }
</style>
