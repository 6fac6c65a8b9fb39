<script lang="ts">
  import { Pane, PaneGroup } from 'paneforge';
  import ScriptPane from '../scripts/ScriptPane.svelte';
  import { scripts } from '../scripts/scripts.svelte';
  import { app } from '../shell/app.svelte';
  import { paneSizes } from '../shell/pane-sizes';
  import Splitter from '../ui/Splitter.svelte';
  import GameView from './GameView.svelte';
  import NoGame from './NoGame.svelte';
  import PlayToolbar from './PlayToolbar.svelte';
  import { playtest } from './playtest.svelte';
  import PlayerBar from './scenario/PlayerBar.svelte';
  import ScriptConsole from './ScriptConsole.svelte';

  /** Any key would make a clicked button the keyboard's, and Space would then press it again instead of pausing. */
  function dropFocus({ detail, target }: MouseEvent): void {
    if (app.workspace !== 'playtest' || detail === 0 || !(target instanceof Element)) return;
    target.closest<HTMLElement>('button:focus:not([aria-haspopup], [role=dialog] *)')?.blur();
  }
</script>

<svelte:window onclick={dropFocus} />

{#if playtest.isPlayerView}<PlayerBar />{:else}<PlayToolbar />{/if}
<PaneGroup direction="horizontal" autoSaveId="playtest" storage={paneSizes}>
  <Pane order={1} minSize={35} class="column">
    {#if playtest.game}<GameView game={playtest.game} />{:else}<NoGame />{/if}
    {#if playtest.consoleShown && !playtest.isPlayerView}<ScriptConsole />{/if}
  </Pane>
  {#if scripts.besideGame && !playtest.isPlayerView}
    <Splitter />
    <Pane order={2} defaultSize={44} minSize={25}>
      {#if app.workspace === 'playtest'}<ScriptPane />{/if}
    </Pane>
  {/if}
</PaneGroup>
