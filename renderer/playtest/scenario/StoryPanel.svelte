<!-- All that was said, and for the scenario's maker where its plot stands. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { clockText } from '../format';
  import type { Game } from '../game.svelte';
  import { playtest } from '../playtest.svelte';
  import Speech from './Speech.svelte';

  const FIRINGS_SHOWN = 8;

  let { game }: { game: Game } = $props();

  const { view } = $derived(game.story);
  const said = $derived(view?.cues.filter((cue) => cue.kind === 'message').reverse() ?? []);
  const plot = $derived(
    view && !playtest.isPlayerView
      ? [
          ...view.sequences.map(({ id, current }) => [`Sequence ${id}`, current ?? 'not running']),
          ...Object.entries(view.variables).map(([name, value]) => [`{${name}}`, JSON.stringify(value)]),
          ...view.firings
            .slice(-FIRINGS_SHOWN)
            .reverse()
            .map(({ trigger, time }) => [`Trigger ${trigger}`, `fired at ${clockText(time)}`]),
        ]
      : [],
  );
</script>

{#if plot.length > 0}
  <Panel title="Plot">
    <dl>
      {#each plot as [name, value], index (index)}
        <dt class="muted truncate">{name}</dt>
        <dd class="truncate numeric" title={value}>{value}</dd>
      {/each}
    </dl>
  </Panel>
{/if}
<Panel title="Messages so far" grow>
  {#each said as message (message.number)}
    {const { node } = $derived(message)}
    <article>
      <Speech content={game.content} {message} --width="40px">
        <footer>
          <small class="muted numeric">{clockText(message.time)}</small>
          {#if node !== null}<Button variant="quiet" onclick={() => game.onFocus?.(node)}>
              Go there
            </Button>{/if}
        </footer>
      </Speech>
    </article>
  {:else}<p class="muted">Nothing has been said yet.</p>{/each}
</Panel>

<style>
  dl {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    gap: 2px 10px;
    max-height: 30vh;
    margin: 0;
    overflow-y: auto;
  }
  dd {
    margin: 0;
  }
  article + article {
    padding-top: 8px;
    border-top: 1px solid var(--border);
  }
  footer {
    display: flex;
    align-items: center;
    justify-content: space-between;
    --control: 22px;
  }
</style>
