<!-- What playing a scenario adds to the window in every workspace. -->
<script lang="ts">
  import { commands } from '../../shell/commands.svelte';
  import { playtest } from '../playtest.svelte';
  import { lobby } from './lobby.svelte';
  import { isForPlayers, SCENARIO_COMMANDS } from './player-commands';

  $effect(() => commands.register(...SCENARIO_COMMANDS));
  $effect(() => {
    commands.only = playtest.isPlayerView ? isForPlayers : undefined;
  });
</script>

{#each lobby.shown ? [lobby.shown] : [] as choice (choice)}
  {#await import('./LobbyDialog.svelte') then { default: LobbyDialog }}<LobbyDialog {choice} />{/await}
{/each}
