<!-- A player's only bar, in place of the workspaces and the playtest's tools. -->
<script lang="ts">
  import CommandButton from '../../shell/CommandButton.svelte';
  import Toolbar from '../../ui/Toolbar.svelte';
  import Pace from '../Pace.svelte';
  import MuteButton from '../MuteButton.svelte';
  import { playtest } from '../playtest.svelte';
  import PauseButton from '../PauseButton.svelte';
</script>

<Toolbar label="Game controls">
  <CommandButton id="scenario.leave">Leave</CommandButton>
  <hr />
  <h1 class="truncate">{playtest.game?.story.view?.name}</h1>
  <hr />
  <PauseButton />
  <Pace />
  <span class="spacer"></span>
  <CommandButton id="game.save">Save</CommandButton>
  <CommandButton id="game.open" />
  <CommandButton id="scenario.restart" />
  <hr />
  <MuteButton />
  <CommandButton id="help.shortcuts" />
  <CommandButton id="play.panels" />
</Toolbar>

<style>
  h1 {
    margin: 0 6px;
    font: 600 17px var(--font-display);
  }
</style>
