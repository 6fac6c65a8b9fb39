<script lang="ts">
  import Settings2 from '@lucide/svelte/icons/settings-2';
  import { describeProgress } from '../../engine/lab/tournament/progress';
  import { counted } from '../../engine/util/words';
  import { commands, isEnabled } from '../shell/commands.svelte';
  import CommandButton from '../shell/CommandButton.svelte';
  import { dateOf } from '../ui/dates';
  import IconButton from '../ui/IconButton.svelte';
  import Panel from '../ui/Panel.svelte';
  import { showError } from '../ui/toasts.svelte';
  import { LAB_COMMANDS } from './lab-commands';
  import { lab, TUNING } from './lab.svelte';

  const commandOf = (kind: string): (typeof LAB_COMMANDS)[number] =>
    LAB_COMMANDS.find(({ id }) => id === `lab.${kind}`)!;
</script>

<aside class="column" aria-label="Lab" style:--panel-padding="0 6px 8px">
  <Panel title="Ask">
    {#snippet actions()}<CommandButton id="lab.keep" />{/snippet}
    {#each ['fairness', 'change', 'tournament', 'tuning'] as const as kind (kind)}
      {const command = commandOf(kind)}
      <div class="ask">
        <button
          type="button"
          class="row"
          aria-current={kind === 'tuning' && lab.shown === TUNING}
          disabled={!isEnabled(command)}
          onclick={() => commands.run(command.id)}
        >
          <command.icon size={16} />{command.title}
        </button>
        {#if kind === 'fairness' || kind === 'change'}
          <IconButton
            label={kind === 'fairness' ? 'Choose the map and games…' : 'Choose the baseline and games…'}
            icon={Settings2}
            disabled={!isEnabled(command)}
            onclick={() => (lab.settingUp = kind)}
          />
        {/if}
      </div>
    {/each}
  </Panel>
  <Panel title="Past games" grow>
    {#each lab.entries as { id, title, kind, games, madeAt } (id)}
      {const Glyph = $derived(commandOf(kind).icon)}
      {const progress = $derived(lab.job?.id === id ? lab.job.progress : undefined)}
      <button
        type="button"
        class="row entry"
        {title}
        aria-current={id === lab.shown}
        onclick={() => lab.show(id).catch(showError)}
      >
        <Glyph size={16} />
        <span class="column grow">
          <span class="truncate">{title}</span>
          <small class="muted truncate">
            {progress ? describeProgress(progress) : `${counted(games, 'game')} · ${dateOf(madeAt)}`}
          </small>
        </span>
      </button>
    {:else}
      <p class="muted">
        Tournaments and answers are kept here, with all that it takes to watch their games again.
      </p>
    {/each}
  </Panel>
</aside>

<style>
  aside {
    border-right: 1px solid var(--border);
  }
  .ask {
    display: flex;
    min-height: var(--control);
  }
  .entry {
    padding-block: 4px;
  }
  p {
    padding: 0 6px;
  }
</style>
