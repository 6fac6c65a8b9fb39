<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Play from '@lucide/svelte/icons/play';
  import Trash from '@lucide/svelte/icons/trash';
  import type { TournamentEntry } from '../../../engine/host/lab/api';
  import type { ReportFormat } from '../../../engine/lab/report/report';
  import { app } from '../../shell/app.svelte';
  import StatusItem from '../../shell/StatusItem.svelte';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Toolbar from '../../ui/Toolbar.svelte';
  import { showError } from '../../ui/toasts.svelte';
  import { waits } from '../../ui/waits.svelte';
  import JobBar from '../JobBar.svelte';
  import { lab } from '../lab.svelte';
  import GameList from './GameList.svelte';
  import HeatCard from './HeatCard.svelte';
  import StallList from './StallList.svelte';
  import Standings from './Standings.svelte';
  import VerdictCard from './VerdictCard.svelte';

  let { entry }: { entry: TournamentEntry } = $props();

  const isRunning = $derived(lab.job?.id === entry.id);
  const watch = (game: number): void => void lab.watch(entry.id, game).catch(showError);

  async function download(format: ReportFormat): Promise<void> {
    const text = await waits.reading('Writing the report', () => app.host.exportTournament(entry.id, format));
    if (text === undefined) return;
    const href = URL.createObjectURL(new Blob([text]));
    Object.assign(document.createElement('a'), { href, download: `${entry.title}.${format}` }).click();
    URL.revokeObjectURL(href);
  }
</script>

<div class="column">
  <Toolbar label="Tournament">
    <h2 class="panel-title truncate">{entry.title}</h2>
    {#each ['html', 'csv', 'json'] as const as format (format)}
      <IconButton
        label="Save the report as {format.toUpperCase()}"
        icon={Download}
        onclick={() => download(format).catch(showError)}
      >
        {format.toUpperCase()}
      </IconButton>
    {/each}
    <hr />
    <IconButton
      label="Delete these games"
      icon={Trash}
      disabled={isRunning}
      onclick={() => lab.remove(entry).catch(showError)}
    />
  </Toolbar>
  <div class="page column">
    {#if isRunning}<JobBar />{/if}
    {#if lab.report}
      {const { results, heatMaps } = $derived(lab.report)}
      {#if !isRunning && results.missing.length > 0}
        <div class="line">
          <span>Stopped after {results.games.length} of {entry.games} games.</span>
          <Button
            variant="primary"
            icon={Play}
            disabled={lab.job !== null}
            onclick={() => lab.play(entry.id).catch(showError)}
          >
            Resume
          </Button>
        </div>
      {/if}
      {#if results.verdict}<VerdictCard verdict={results.verdict} kind={entry.kind} />{/if}
      {#if !isRunning}
        {#if !results.verdict && results.games.length > 0}<p class="muted">
            {results.rules}. At the time limit, most land wins.
          </p>{/if}
        {#each results.notes as note, index (index)}<p class="note">{note}</p>{/each}
      {/if}
      {#if results.bySlot.length > 0}
        <Standings {results} />
        <HeatCard heatMaps={heatMaps.filter(({ games }) => games > 0)} />
      {/if}
      {#if results.stalls.length > 0}<StallList stalls={results.stalls} {watch} />{/if}
      {#if results.games.length > 0}<GameList games={results.games} {watch} />{/if}
    {/if}
  </div>
</div>
<StatusItem workspace="lab"><span class="truncate">{entry.folder}</span></StatusItem>

<style>
  h2 {
    padding-left: 12px;
  }
  .page {
    flex: 1;
    gap: 12px;
    padding: 14px max(18px, 50vw - 820px) 24px;
    overflow-y: auto;
    background: var(--editor);
  }
  .note {
    color: var(--warning);
    overflow-wrap: anywhere;
  }
</style>
