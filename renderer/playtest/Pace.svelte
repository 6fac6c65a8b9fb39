<!-- The speeds and the clock, for a toolbar. -->
<script lang="ts">
  import CommandButton from '../shell/CommandButton.svelte';
  import { clockText, speedText } from './format';
  import { playtest, SPEEDS } from './playtest.svelte';

  const { game, running, paused } = $derived(playtest);
</script>

{#each SPEEDS as speed (speed)}
  <CommandButton id="play.speed.{speed}" style="padding: 0 7px">{speedText(speed)}</CommandButton>
{/each}
{#if game}
  <hr />
  <span class="clock numeric" role="timer" aria-label="Game time">{clockText(game.time)}</span>
  <span class="pace muted numeric" title="Game seconds per real second, as measured">
    {#if !running}stopped{:else if paused}paused{:else if game.actualSpeed}running at {speedText(
        game.actualSpeed,
      )}{/if}
  </span>
{/if}

<style>
  .clock {
    margin: 0 6px 0 4px;
    font-size: var(--text-large);
    font-weight: 600;
  }
  /* Its text changes all the time, which must not move the toolbar. */
  .pace {
    min-width: 9.5em;
  }
</style>
