<script lang="ts">
  import { minutes } from '../../engine/sim/time';
  import { clockText } from './format';
  import type { Game } from './game.svelte';
  import PlayerDot from './PlayerDot.svelte';
  import { cueOf } from './sound/cues';

  const LATEST = 3;
  const FRESH = minutes(3);

  let { game }: { game: Game } = $props();

  let isOpen = $state(false);

  const all = $derived(game.shownAlerts);
  const shown = $derived(isOpen ? all : all.slice(0, LATEST).filter(({ time }) => game.time - time < FRESH));
</script>

{#if all.length > 0}
  <section class="popup column" aria-label="Alerts">
    <button class="row muted" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
      <span class="grow">Alerts</span>
      <span class="link">
        {#if isOpen}Show latest{:else if all.length > shown.length}Show all {all.length}{/if}
      </span>
    </button>
    <div>
      {#each shown as alert (JSON.stringify(alert))}
        <button class="row {cueOf(alert)}" title="Go there" onclick={() => game.goTo(alert.node)}>
          {#if game.viewer === null}<PlayerDot {game} player={alert.player} />{/if}
          <span class="grow">{alert.text}</span>
          <small class="muted numeric">{clockText(alert.time)}</small>
        </button>
      {/each}
    </div>
  </section>
{/if}

<style>
  section {
    position: absolute;
    top: 10px;
    right: 10px;
    z-index: 1;
    max-width: 320px;
    max-height: 55%;
    padding: 2px;
    font-size: 12px;
  }
  div {
    overflow-y: auto;
  }
  .row {
    flex: none;
    min-height: 22px;
  }
  .alarm,
  .loss {
    color: var(--danger);
    font-weight: 600;
  }
  .gain {
    color: var(--good);
  }
</style>
