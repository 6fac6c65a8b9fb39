<script lang="ts">
  import CommandButton from '../../shell/CommandButton.svelte';
  import Select from '../../ui/Select.svelte';
  import { showError } from '../../ui/toasts.svelte';
  import { clockText } from '../format';
  import type { Game } from '../game.svelte';
  import { runName, switchTo } from './moves';
  import Scrubber from './Scrubber.svelte';
  import UntilDialog from './UntilDialog.svelte';

  const STEPS = ['start', 'previous', 'back', 'tick', 'second', 'next', 'end'];
  /** These give way in a narrow bar. */
  const SPARE = ['previous', 'tick', 'next'];

  let { game }: { game: Game } = $props();

  const { timeline } = $derived(game);
  const { status, runs } = $derived(timeline);
  const jump = $derived(timeline.isJumping ? status?.jump : null);
  const noRewind = $derived(`No rewind before ${clockText(timeline.start)}: ${status?.pastProblem}`);

  function choose(id: number): void {
    const run = runs.find((each) => each.id === id);
    if (run) switchTo(game, run).catch(showError);
  }
</script>

<section aria-label="Timeline">
  <div class="controls">
    {#each STEPS as name (name)}
      <span class={{ spare: SPARE.includes(name) }}><CommandButton id="timeline.{name}" side="top" /></span>
    {/each}
    <hr />
    <span class="spare"><CommandButton id="timeline.ahead" side="top">+10 min</CommandButton></span>
    <CommandButton id="timeline.until" side="top"><span class="word">Run until…</span></CommandButton>
    <div class="state muted numeric" role="status">
      {#if jump}
        <progress aria-label="Jump" max={jump.to - jump.from} value={jump.time - jump.from}></progress>
        <span class="truncate">{jump.until ? 'Looking, up to' : 'Going to'} {clockText(jump.to)}</span>
        <CommandButton id="timeline.cancel" side="top" />
      {:else if typeof status?.pastPlayed === 'number'}
        <progress aria-label="Replaying the past" max={status.start} value={status.pastPlayed}></progress>
        <span class="truncate">Replaying the past</span>
      {:else if status?.pastProblem}
        <span class="truncate" title={noRewind}>{noRewind}</span>
      {/if}
    </div>
    <CommandButton id="timeline.seat" side="top">
      <span class="word">
        {game.human === null ? `Take over ${game.nameOf(game.selected)}` : 'Hand to the AI'}
      </span>
    </CommandButton>
    <CommandButton id="timeline.branch" side="top"><span class="word">Branch</span></CommandButton>
    {#if status && runs.length > 1}
      <div class="runs">
        <Select
          label="Run"
          options={runs.map((run) => ({ value: run.id, label: runName(run) }))}
          value={status.run}
          onchange={choose}
        />
      </div>
    {/if}
  </div>
  <Scrubber {game} />
</section>

{#if timeline.asksUntil}<UntilDialog {game} />{/if}

<style>
  section {
    --control: 24px;
    flex: none;
    border-top: 1px solid var(--border);
    background: var(--panel);
    container-type: inline-size;
  }
  .controls {
    position: relative;
    display: flex;
    align-items: center;
    gap: 1px;
    padding: 4px 8px 0;
    flex-wrap: wrap;
    font-size: 12px;
  }
  .controls > span {
    display: flex;
  }
  .controls :global(button.quiet:not(.square)) {
    padding: 0 6px;
  }
  hr {
    height: 16px;
    margin: 0 5px;
    border: 0;
    border-left: 1px solid var(--border);
  }
  .state {
    display: flex;
    flex: 1 1 0;
    align-items: center;
    gap: 6px;
    min-width: 0;
  }
  .state > :global(:first-child) {
    margin-left: 8px;
  }
  progress {
    flex: 0 1 90px;
    min-width: 20px;
  }
  .runs {
    flex: none;
    width: 82px;
    margin-left: 4px;
  }
  .runs :global(.input) {
    min-height: 24px;
    padding-block: 0;
  }
  @container (width < 740px) {
    /* Still the button's name. */
    .word {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
  @container (width < 520px) {
    .controls > .spare {
      display: none;
    }
  }
</style>
