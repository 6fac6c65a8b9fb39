<!-- The steps of a scenario's sequences, those of its script too. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { mod } from '../../mod/open-mod.svelte';
  import { app } from '../../shell/app.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import ListHeading from '../../ui/ListHeading.svelte';
  import { messageOf, showError } from '../../ui/toasts.svelte';
  import { playtestScenario } from '../actions';
  import { editor } from '../editor.svelte';

  let { id }: { id: string } = $props();

  const loading = mod.saveAll().then(() => app.host.scenarioSequences(id));
  const close = (): void => (editor.dialog = undefined);

  function start(step: string): void {
    close();
    playtestScenario(step).catch(showError);
  }
</script>

<Dialog bind:open={() => true, close} title="Playtest from a step">
  {#await loading}
    <p class="muted">Reading the sequences…</p>
  {:then sequences}
    <div>
      {#each sequences as { id: sequence, steps } (sequence)}
        <ListHeading title={sequence} />
        {#each steps as step (step)}
          <button type="button" class="row" onclick={() => start(`${sequence}/${step}`)}>
            <Play size={13} />{step}
          </button>
        {/each}
      {:else}
        <p class="muted">This scenario has no steps. Add a sequence under Sequences, or in its script.</p>
      {/each}
    </div>
  {:catch error}
    <p role="alert">{messageOf(error)}</p>
  {/await}
</Dialog>
