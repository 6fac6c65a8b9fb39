<script lang="ts">
  import Clock from '@lucide/svelte/icons/rotate-ccw-clock';
  import { app } from '../shell/app.svelte';
  import { ageOf, dateOf } from '../ui/dates';
  import Dialog from '../ui/Dialog.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Select from '../ui/Select.svelte';
  import { messageOf, showError, toasts } from '../ui/toasts.svelte';
  import VersionPreview from './VersionPreview.svelte';
  import { type FileHistory, listHistories, restore } from './versions';

  let { onclose }: { onclose: () => void } = $props();

  let histories = $state.raw<FileHistory[]>();
  let at = $state(0);
  const history = $derived(histories?.at(at));
  let version = $derived(history?.versions[0]);
  const reading = $derived(history && version && app.host.readVersion(history.file, version.id));

  listHistories().then((found) => (histories = found), showError);

  async function restoreChosen(): Promise<void> {
    if (!history || !version || !reading) return;
    const [{ file, label }, { savedAt }, bytes] = [history, version, await reading];
    onclose();
    await restore(file, bytes);
    toasts.show(`${label} is back as it was on ${dateOf(savedAt, 'second')}.`);
  }
</script>

<Dialog
  bind:open={() => true, onclose}
  title="Earlier versions"
  width={860}
  verb="Restore"
  ready={histories?.length !== 0}
  onsubmit={restoreChosen}
>
  <div class="panes">
    {#if histories && history}
      <div class="list column">
        <Select
          label="File"
          options={histories.map(({ label }, value) => ({ label, value }))}
          bind:value={at}
        />
        <div role="group" aria-label="Versions">
          {#each history.versions as each (each.id)}
            <button
              type="button"
              class="row"
              aria-current={each === version}
              onclick={() => (version = each)}
            >
              <span class="grow column">
                <span class="numeric">{dateOf(each.savedAt, 'second')}</span>
                <small class="muted">Saved {ageOf(each.savedAt)} · {Math.ceil(each.size / 1000)} kB</small>
              </span>
            </button>
          {/each}
        </div>
      </div>
      <section class="column" aria-label="Preview">
        {#await reading then bytes}
          {#if bytes}<VersionPreview file={history.file} {bytes} />{/if}
        {:catch error}
          <p role="alert">{messageOf(error)}</p>
        {/await}
      </section>
    {:else if histories}
      <EmptyState
        icon={Clock}
        title="No earlier versions yet"
        message="Each time you save the open map or a file of the open mod, the version that it replaces is kept here."
      />
    {/if}
  </div>
</Dialog>

<style>
  .panes {
    display: flex;
    gap: 16px;
    height: min(400px, 60vh);
  }
  .list {
    flex: 0 0 240px;
    gap: 8px;
  }
  [role='group'] {
    overflow-y: auto;
  }
  .row {
    padding: 4px 8px;
  }
  section {
    flex: 1;
    gap: 8px;
  }
</style>
