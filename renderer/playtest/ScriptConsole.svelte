<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import ProblemLink from '../problems/ProblemLink.svelte';
  import { mod } from '../mod/open-mod.svelte';
  import { problems } from '../problems/problems.svelte';
  import CommandButton from '../shell/CommandButton.svelte';
  import Panel from '../ui/Panel.svelte';
  import { clockText } from './format';
  import PlayerDot from './PlayerDot.svelte';
  import { playtest } from './playtest.svelte';

  const logs = $derived(playtest.game?.logs ?? []);
</script>

<div class="console column">
  <Panel title="Script console" grow --panel-padding="0 6px 6px">
    {#snippet actions()}<CommandButton
        id="play.console"
        icon={X}
        label="Close the console"
        pressed={undefined}
      />{/snippet}
    <div class="column content">
      <div class="errors">
        {#each problems.playFaults as problem (problem)}<ProblemLink {problem} />{/each}
      </div>
      <!-- Reversed, so that it stays at the newest line until the user scrolls up. -->
      <div class="logs">
        <div role="log" aria-live="off">
          {#each logs as log (log)}
            {const { time, player, text, place } = $derived(log)}
            <p>
              <span class="muted">{clockText(time)}</span>
              {#if playtest.game}<PlayerDot game={playtest.game} {player} />{/if}
              <span class="text">{text}</span>
              {#if place}<button class="muted" onclick={() => mod.reveal(place)}>
                  {mod.label(place.file)}:{place.line}
                </button>{/if}
            </p>
          {/each}
          {#if logs.length === 0 && problems.playFaults.length === 0}
            <span class="muted hint">What scripts log, and their errors, appear here.</span>
          {/if}
        </div>
      </div>
    </div>
  </Panel>
</div>

<style>
  .console {
    flex: none;
    height: clamp(130px, 24%, 300px);
    border-top: 1px solid var(--border);
  }
  .content {
    height: 100%;
  }
  .errors {
    flex: none;
    max-height: 70%;
    overflow-y: auto;
  }
  .logs {
    display: flex;
    flex-direction: column-reverse;
    padding: 0 6px;
    overflow-y: auto;
  }
  .text {
    flex: 1;
  }
  p button {
    flex: none;
    text-decoration: underline;
  }
  p {
    display: flex;
    align-items: baseline;
    gap: 8px;
    font: 12px/1.6 var(--font-code);
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
