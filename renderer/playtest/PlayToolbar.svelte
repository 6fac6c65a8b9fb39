<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import VolumeOff from '@lucide/svelte/icons/volume-x';
  import { mod } from '../mod/open-mod.svelte';
  import { problems } from '../problems/problems.svelte';
  import CommandButton from '../shell/CommandButton.svelte';
  import Toolbar from '../ui/Toolbar.svelte';
  import { clockText, speedText } from './format';
  import { playtest, SPEEDS } from './playtest.svelte';
  import { isMuted } from './sound/speaker';

  const { game, running, paused } = $derived(playtest);
  const errors = $derived(problems.playFaults.length);
</script>

<Toolbar label="Playtest controls">
  <CommandButton id="play.pause" {...paused && running ? { icon: Play, label: 'Resume' } : {}} />
  <CommandButton
    id="play.start"
    icon={RotateCcw}
    label="Restart with your latest edits"
    disabled={!playtest.isOfOpenMap}
  />
  <CommandButton id="play.stop" />
  <hr />
  {#each SPEEDS as speed (speed)}
    <CommandButton id="play.speed.{speed}" style="padding: 0 7px">{speedText(speed)}</CommandButton>
  {/each}
  {#if game}
    <hr />
    <span class="clock numeric" role="timer" aria-label="Game time">{clockText(game.time)}</span>
    <span class="muted numeric" title="Game seconds per real second, as measured">
      {#if !running}stopped{:else if paused}paused{:else if game.actualSpeed}running at {speedText(
          game.actualSpeed,
        )}{/if}
    </span>
  {/if}
  <span class="spacer"></span>
  {#if playtest.followsMod && mod.dirty}
    <CommandButton id="timeline.reload" style="color: var(--accent)">Save and apply your edits</CommandButton>
    <hr />
  {/if}
  <CommandButton id="play.mute" {...isMuted() ? { icon: VolumeOff } : {}} />
  <CommandButton id="play.setup">Setup</CommandButton>
  <hr />
  <CommandButton id="play.panels" />
  <CommandButton id="play.console">
    Console{#if errors > 0}<span class="count">{errors}</span>{/if}
  </CommandButton>
  <CommandButton id="scripts.besideGame">Side by side</CommandButton>
</Toolbar>

<style>
  .clock {
    margin: 0 6px 0 4px;
    font-size: var(--text-large);
    font-weight: 600;
  }
  .count {
    padding: 0 5px;
    border-radius: 8px;
    background: var(--danger);
    color: var(--panel);
    font-size: 11px;
    font-weight: 700;
  }
</style>
