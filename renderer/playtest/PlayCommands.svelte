<!-- What Playtest adds to the window in every workspace. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { openMap } from '../map/open-map.svelte';
  import { app } from '../shell/app.svelte';
  import { commands } from '../shell/commands.svelte';
  import StatusItem from '../shell/StatusItem.svelte';
  import { clockText } from './format';
  import { PLAY_COMMANDS } from './play-commands';
  import { playtest } from './playtest.svelte';
  import { SAVE_COMMANDS } from './saved-games';
  import SetupDialog from './SetupDialog.svelte';

  $effect(() => commands.register(...PLAY_COMMANDS, ...SAVE_COMMANDS));
  $effect(() => {
    const { document } = openMap;
    untrack(() => playtest.follow(document));
  });
</script>

{#if playtest.settingUp && openMap.document}<SetupDialog map={openMap.document.map} />{/if}

{#if playtest.game && playtest.running && app.workspace !== 'playtest'}
  <StatusItem workspace={app.workspace} side="right">
    <button onclick={() => (app.workspace = 'playtest')}>
      Playtest {playtest.paused ? 'paused' : 'running'} · {clockText(playtest.game?.time ?? 0)}
    </button>
  </StatusItem>
{/if}

<style>
  button {
    color: var(--accent);
  }
</style>
