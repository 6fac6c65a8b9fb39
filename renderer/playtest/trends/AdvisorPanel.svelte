<script lang="ts">
  import type { Episode } from '../../../engine/lab/advisor/memory';
  import { showError } from '../../ui/toasts.svelte';
  import { clockText } from '../format';
  import type { Game } from '../game.svelte';
  import { live } from '../live.svelte';
  import { goToMoment } from '../moments';
  import PlayerChoice from '../panels/PlayerChoice.svelte';
  import Sheet from '../panels/Sheet.svelte';
  import { liveAdvice } from './live-advice';

  const REST_MILLISECONDS = 500;

  let { game }: { game: Game } = $props();

  const advice = liveAdvice(() => game, REST_MILLISECONDS);
  const alerts = live(
    () => game,
    'alerts',
    () => [game.stockShown],
    2 * REST_MILLISECONDS,
  );

  async function revisit(alert: Episode): Promise<void> {
    await goToMoment(game, alert);
    game.controls.select(alert.node);
  }
</script>

<Sheet>
  {#snippet controls()}<PlayerChoice {game} />{/snippet}
  <section aria-label="Advice">
    <h3>Now</h3>
    {#each advice.now ?? [] as { kind, node, summary, cause }, at (at)}
      <button class="row {kind}" title="Go there" onclick={() => game.goTo(node)}>
        <b>{summary}</b><span class="muted">{cause}</span>
      </button>
    {:else}
      {#if advice.now}<p class="muted">The advisor finds nothing amiss.</p>{/if}
    {/each}
  </section>
  {#if alerts.now?.length}
    <section aria-label="Alerts so far">
      <h3>Alerts so far</h3>
      {#each alerts.now as alert, at (at)}
        <button
          class="row {alert.kind}"
          title="Go to that time and place"
          onclick={() => revisit(alert).catch(showError)}
        >
          <small class="muted numeric">{clockText(alert.time)} to {clockText(alert.lastSeen)}</small>
          {alert.summary}<span class="muted">{alert.cause}</span>
        </button>
      {/each}
    </section>
  {/if}
</Sheet>

<style>
  .row {
    display: grid;
    gap: 0;
    margin-bottom: 4px;
    padding: 2px 8px;
    border-left: 3px solid var(--danger);
    border-radius: 0;
    line-height: 1.3;
  }
  .jam,
  .surplus {
    border-left-color: var(--warning);
    border-left-style: dotted;
  }
  b {
    font-weight: 600;
  }
</style>
