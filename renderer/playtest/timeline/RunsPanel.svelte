<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { RunSummary } from '../../../engine/lab/history/timeline-types';
  import { counted } from '../../../engine/util/words';
  import CommandButton from '../../shell/CommandButton.svelte';
  import { CHART_COLORS } from '../../ui/chart-types';
  import IconButton from '../../ui/IconButton.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { showError } from '../../ui/toasts.svelte';
  import { clockText } from '../format';
  import type { Game } from '../game.svelte';
  import { removeRun, runName, switchTo } from './moves';
  import RunCurves from './RunCurves.svelte';

  let { game }: { game: Game } = $props();

  const { runs, status } = $derived(game.timeline);
  const colorOf = (id: number): string => CHART_COLORS[(id - 1) % CHART_COLORS.length];

  function originOf({ parent, branchedAt, cause }: RunSummary): string {
    if (parent === null) return 'The game as it was first played';
    return `Left ${runName({ id: parent })} at ${clockText(branchedAt)}${cause && ` · ${cause}`}`;
  }
</script>

<Panel title="Runs" --panel-padding="0 6px 8px">
  {#snippet actions()}<CommandButton id="timeline.branch" />{/snippet}
  <ul>
    {#each runs as run (run.id)}
      <li>
        <button
          class="row"
          aria-current={run.id === status?.run}
          onclick={() => switchTo(game, run).catch(showError)}
        >
          <i style:background={colorOf(run.id)}></i>
          <span class="grow column">
            <span class="title">
              <strong>{runName(run)}</strong>
              <span class="muted numeric">
                {#if run.ownCommands > 0}{counted(run.ownCommands, 'order')} ·{/if}
                to {clockText(run.end)}
              </span>
            </span>
            <small class="muted">{originOf(run)}</small>
          </span>
        </button>
        {#if runs.length > 1}
          <IconButton
            label="Remove {runName(run)}"
            icon={Trash}
            disabled={run.id === status?.run}
            onclick={() => removeRun(run).catch(showError)}
          />
        {/if}
      </li>
    {/each}
  </ul>
  {#if runs.length < 2}
    <p class="muted">
      Go back on the timeline, then save a change or take over a seat. That begins a second run, and both are
      charted below.
    </p>
  {/if}
</Panel>
<RunCurves {game} {colorOf} />

<style>
  ul {
    max-height: 30vh;
    overflow-y: auto;
  }
  li {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  .row {
    min-width: 0;
    padding-block: 4px;
  }
  i {
    flex: none;
    align-self: stretch;
    width: 3px;
    border-radius: 2px;
  }
  .title {
    display: flex;
    justify-content: space-between;
  }
  strong {
    font-weight: 600;
  }
  small {
    font-size: var(--text-small);
    overflow-wrap: anywhere;
  }
  p {
    padding: 8px 8px 0;
    font-size: 12px;
  }
</style>
