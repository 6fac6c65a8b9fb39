<!-- What Playtest adds to the window in every workspace. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { openMap } from '../map/open-map.svelte';
  import { mod } from '../mod/open-mod.svelte';
  import { app } from '../shell/app.svelte';
  import { commands } from '../shell/commands.svelte';
  import StatusItem from '../shell/StatusItem.svelte';
  import { clockText } from './format';
  import { PLAY_COMMANDS } from './play-commands';
  import { playtest } from './playtest.svelte';
  import { SAVE_COMMANDS } from './saved-games';
  import PlayerHost from './scenario/PlayerHost.svelte';
  import SetupDialog from './SetupDialog.svelte';
  import { reloadText } from './timeline/reload-text';
  import { TIMELINE_COMMANDS } from './timeline/timeline-commands';
  import { showError } from '../ui/toasts.svelte';

  $effect(() => commands.register(...PLAY_COMMANDS, ...SAVE_COMMANDS, ...TIMELINE_COMMANDS));
  $effect(() => {
    const { document } = openMap;
    untrack(() => playtest.follow(document));
  });
  $effect(() => {
    if (playtest.followsMod && mod.revision !== playtest.playedRevision)
      untrack(() => void playtest.reload().catch(showError));
  });

  const reload = $derived(playtest.game?.timeline.reload);
</script>

<PlayerHost />
{#if playtest.settingUp && openMap.document}<SetupDialog map={openMap.document.map} />{/if}

{#if playtest.game && playtest.running && app.workspace !== 'playtest'}
  <StatusItem workspace={app.workspace} side="right">
    <button onclick={() => (app.workspace = 'playtest')}>
      Playtest {playtest.paused ? 'paused' : 'running'} · {clockText(playtest.game?.time ?? 0)}
      {#if reload}<span class={reload.outcome}>· {reloadText(reload)}</span>{/if}
    </button>
  </StatusItem>
{/if}

<style>
  button {
    color: var(--accent);
  }
  .broken,
  .restart {
    color: var(--danger);
  }
</style>
