<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { mod } from '../mod/open-mod.svelte';
  import { problems } from '../problems/problems.svelte';
  import CommandButton from '../shell/CommandButton.svelte';
  import Badge from '../ui/Badge.svelte';
  import Toolbar from '../ui/Toolbar.svelte';
  import MuteButton from './MuteButton.svelte';
  import Pace from './Pace.svelte';
  import PauseButton from './PauseButton.svelte';
  import { playtest } from './playtest.svelte';

  const errors = $derived(problems.playFaults.length);
</script>

<Toolbar label="Playtest controls">
  <PauseButton />
  {#if playtest.game?.setup.scenario}<CommandButton id="scenario.restart" />{:else}<CommandButton
      id="play.start"
      icon={RotateCcw}
      label="Restart with your latest edits"
      disabled={!playtest.isOfOpenMap}
    />{/if}
  <CommandButton id="play.stop" />
  <hr />
  <Pace />
  <span class="spacer"></span>
  {#if playtest.followsMod && mod.dirty}
    <CommandButton id="timeline.reload" style="color: var(--accent)">Save and apply your edits</CommandButton>
    <hr />
  {/if}
  <MuteButton />
  <CommandButton id="play.setup">Setup</CommandButton>
  <hr />
  <CommandButton id="play.panels" />
  <CommandButton id="play.console">
    Console<Badge count={errors} kind="danger" />
  </CommandButton>
  <CommandButton id="scripts.besideGame">Side by side</CommandButton>
</Toolbar>
