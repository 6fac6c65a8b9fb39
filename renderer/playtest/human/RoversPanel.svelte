<script lang="ts">
  import Compass from '@lucide/svelte/icons/compass';
  import MapPin from '@lucide/svelte/icons/map-pin';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Realm } from '../../../engine/lab/inspect/realm';
  import { WAGON } from '../../../engine/sim/scouting/rovers';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Panel from '../../ui/Panel.svelte';
  import type { Game } from '../game.svelte';

  const DOINGS = {
    wait: 'waits',
    go: 'on the way',
    explore: 'explores',
    return: 'going home',
    settle: 'settling',
  };

  let { game, rovers }: { game: Game; rovers: Realm['rovers'] } = $props();

  const { controls } = $derived(game);
</script>

<Panel title={rovers[0].number === WAGON ? 'Wagon and scouts' : 'Scouts'} --panel-padding="0 6px 6px">
  <ul>
    {#each rovers as { number: scout, node, order } (scout)}
      {const name = $derived(scout === WAGON ? 'Wagon' : `Scout ${scout}`)}
      <li>
        <button class="row" title="Go there" onclick={() => game.onFocus?.(node)}>
          {name}<small class="muted truncate">{DOINGS[order]}</small>
        </button>
        {#if scout === WAGON}
          <IconButton
            label="Move the wagon"
            icon={MapPin}
            onclick={() => controls.begin({ kind: 'moveWagon' })}
          />
          <Button variant="primary" onclick={() => controls.begin({ kind: 'settle' })}>Settle</Button>
        {:else}
          <IconButton
            label="Send {name}"
            icon={MapPin}
            onclick={() => controls.begin({ kind: 'sendScout', scout })}
          />
          <IconButton
            label="Let {name} explore"
            icon={Compass}
            onclick={() => controls.order({ type: 'explore', scout })}
          />
          <IconButton
            label="Recall {name}"
            icon={Undo}
            onclick={() => controls.order({ type: 'recallScout', scout })}
          />
        {/if}
      </li>
    {/each}
  </ul>
</Panel>

<style>
  ul {
    --control: 26px;
    max-height: 20vh;
    overflow-y: auto;
  }
  li {
    display: flex;
    gap: 2px;
  }
  .row {
    min-width: 0;
    padding: 0 6px;
    white-space: nowrap;
  }
</style>
