<!-- A line of the decision log. A click goes to its time and place, and unfolds it. -->
<script lang="ts">
  import type { Headline } from '../../../engine/lab/inspect/decision-log';
  import { capitalized } from '../../../engine/util/words';
  import { messageOf } from '../../ui/toasts.svelte';
  import { clockText } from '../format';
  import type { Game } from '../game.svelte';
  import { ask } from '../live.svelte';
  import PlayerDot from '../PlayerDot.svelte';
  import DecisionDetails from './DecisionDetails.svelte';

  interface Props {
    game: Game;
    headline: Headline;
    isOpen: boolean;
    onclick: () => void;
  }
  let { game, headline, isOpen, onclick }: Props = $props();

  const { time, player, behaviour, summary, blocker } = $derived(headline);
  // The log is fetched again and again, and its details need be only once.
  const question = $derived(isOpen ? JSON.stringify(headline) : undefined);
</script>

<li class={{ isOpen }}>
  <button class={['row entry', { ahead: time > game.time }]} aria-expanded={isOpen} {onclick}>
    <span class="grow column">
      <small class="muted">
        <PlayerDot {game} {player} />
        <span class="numeric">{clockText(time)}</span>
        {behaviour}
      </small>
      <span class="words">
        {capitalized(summary)}{#if blocker}: <span class="blocker">{blocker}</span>{/if}
      </span>
    </span>
  </button>
  {#if question}
    <div>
      {#await ask('decision', [JSON.parse(question) as Headline])}
        <p class="muted">Replaying that moment…</p>
      {:then decision}
        {#if decision}<DecisionDetails {game} {decision} />{:else}
          <p class="muted">That moment could not be played again.</p>
        {/if}
      {:catch error}
        <p role="alert">{messageOf(error)}</p>
      {/await}
    </div>
  {/if}
</li>

<style>
  li {
    content-visibility: auto;
    contain-intrinsic-size: auto 38px;
    margin-inline: -6px;
    padding-inline: 6px;
  }
  .isOpen {
    margin-block: 4px;
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: inset 0 0 0 1px var(--border);
  }
  small {
    display: flex;
    align-items: center;
    gap: 6px;
    font-size: 11px;
  }
  .ahead .words {
    color: var(--text-muted);
    font-style: italic;
  }
  .blocker {
    color: var(--danger);
  }
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding: 4px 0 8px;
  }
</style>
