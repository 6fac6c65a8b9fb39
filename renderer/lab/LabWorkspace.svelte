<script lang="ts">
  import { app } from '../shell/app.svelte';
  import { showError } from '../ui/toasts.svelte';
  import LabHome from './LabHome.svelte';
  import LabSidebar from './LabSidebar.svelte';
  import { lab, TUNING } from './lab.svelte';
  import TournamentView from './results/TournamentView.svelte';
  import TuningView from './tuning/TuningView.svelte';

  const entry = $derived(lab.entries.find(({ id }) => id === lab.shown));

  // The command line adds to the list too.
  $effect(() => {
    if (app.workspace === 'lab') lab.list().catch(showError);
  });
</script>

<div class="workspace">
  <LabSidebar />
  {#if lab.shown === TUNING}
    <TuningView />
  {:else if entry}
    {#key entry.id}<TournamentView {entry} />{/key}
  {:else if lab.shown === null}
    <LabHome />
  {/if}
</div>

<style>
  .workspace {
    display: grid;
    grid-template: minmax(0, 1fr) / 248px minmax(0, 1fr);
    height: 100%;
  }
</style>
