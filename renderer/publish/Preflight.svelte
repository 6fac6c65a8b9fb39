<script lang="ts">
  import { hasErrors } from '../../engine/mod/lint/problem';
  import PlaceLink from '../problems/PlaceLink.svelte';
  import Note from '../ui/Note.svelte';
  import { mod } from '../mod/open-mod.svelte';
  import Choice from '../ui/Choice.svelte';
  import Panel from '../ui/Panel.svelte';
  import { publish } from './publish.svelte';

  const LENGTHS = [2, 10, 30].map((value) => ({ value, label: `${value} min` }));
  const MAX_SHOWN = 50;

  const { checked } = $derived(publish);
</script>

<Panel title="Pre-flight">
  {#snippet actions()}
    <Choice
      label="Length of each game"
      options={LENGTHS}
      value={publish.minutes}
      disabled={publish.task.busy}
      onchange={(value) => (publish.minutes = value)}
    />
  {/snippet}
  <div class="column">
    {#if !checked}
      <p class="muted">
        It lints the package. Then AIs play each scenario twice, straight and reloaded halfway, and must end
        on the same hash.
      </p>
    {:else}
      {#if checked.revision !== mod.revision || mod.dirty}
        <Note kind="warning">The mod has changed since this check.</Note>
      {:else if hasErrors(checked.problems)}
        <Note kind="danger">Mend these errors before you publish.</Note>
      {:else}
        <Note kind="good">
          {checked.games.length > 0 ? 'The pre-flight passed.' : 'Lint passed. No game was played.'}
        </Note>
      {/if}
      {#each checked.games as game (game)}
        <p class="game">
          <span class="truncate">{game.name}</span>
          {#if game.hash === game.reloadedHash}
            <code class="muted truncate" title="The hash of both games">{game.hash}</code>
          {:else}
            <span class="error">
              {game.reloadedHash === null ? 'A script failed' : 'Differs after loading'}
            </span>
          {/if}
        </p>
      {/each}
      {#each checked.problems.slice(0, MAX_SHOWN) as problem (problem)}
        <p>
          <b class={problem.severity}>{problem.severity === 'error' ? 'Error' : 'Warning'}</b>
          <PlaceLink place={problem} /><br />
          {problem.message}<br /><span class="muted">{problem.suggestion}</span>
        </p>
      {/each}
      {#if checked.problems.length > MAX_SHOWN}<p class="muted">
          And {checked.problems.length - MAX_SHOWN} more.
        </p>{/if}
    {/if}
  </div>
</Panel>

<style>
  .column {
    gap: 8px;
    overflow-wrap: anywhere;
    user-select: text;
  }
  .game {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 12px;
  }
  code {
    max-width: 45%;
    font: 12px var(--font-code);
  }
  b {
    font-size: 12px;
  }
  .error {
    color: var(--danger);
  }
  .warning {
    color: var(--warning);
  }
</style>
