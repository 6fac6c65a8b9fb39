<!-- The status bar's count, and the commands that open the list. -->
<script lang="ts">
  import CircleX from '@lucide/svelte/icons/circle-x';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { untrack } from 'svelte';
  import { counted } from '../../engine/util/words';
  import { mod } from '../mod/open-mod.svelte';
  import { playtest } from '../playtest/playtest.svelte';
  import { commands } from '../shell/commands.svelte';
  import { problems } from './problems.svelte';

  /** Lets the window come up first. */
  const CHECKER_DELAY_MILLISECONDS = 2000;
  const TABS = [
    { tab: 'problems', title: 'Problems of the mod', shortcuts: ['Mod+Shift+M'], icon: TriangleAlert },
    { tab: 'console', title: 'Script logs and errors', shortcuts: ['Mod+Shift+U'] },
  ] as const;

  const { errors, warnings } = $derived(problems);
  const label = $derived(`${counted(errors, 'error')} and ${counted(warnings, 'warning')} in the mod`);

  $effect(() =>
    commands.register(
      ...TABS.map(({ tab, shortcuts, ...shown }) => {
        const checked = (): boolean => problems.shown && problems.tab === tab;
        const run = (): void => {
          problems.shown = !checked();
          problems.tab = tab;
        };
        return {
          ...shown,
          shortcuts: [...shortcuts],
          id: `view.${tab}`,
          menu: 'View' as const,
          group: 6,
          checked,
          run,
        };
      }),
    ),
  );

  $effect(() => {
    if (playtest.game) problems.lastGame = playtest.game;
  });

  // The type checker is part of the code editor, which otherwise loads only when a script is opened.
  const hasScripts = $derived(mod.ownFiles.some(({ kind }) => kind === 'script'));
  $effect(() => {
    if (!hasScripts) return;
    const timer = setTimeout(
      () => void import('../scripts/monaco/hints.svelte'),
      problems.shown ? 0 : CHECKER_DELAY_MILLISECONDS,
    );
    return () => clearTimeout(timer);
  });

  $effect(() => {
    void mod.revision;
    untrack(() => problems.dropMendedFaults());
  });
</script>

<button
  class="status-item"
  aria-label={label}
  title={label}
  aria-expanded={problems.shown}
  onclick={() => commands.run('view.problems')}
>
  <span class={{ errors }}><CircleX size={13} />{errors}</span>
  <span class={{ warnings }}><TriangleAlert size={13} />{warnings}</span>
</button>
{#if mod.isChecking}<span class="late">Checking…</span>{/if}

<style>
  button {
    gap: 8px;
  }
  span {
    display: flex;
    align-items: center;
    gap: 3px;
  }
  .errors {
    color: var(--danger);
    font-weight: 600;
  }
  .warnings {
    color: var(--warning);
    font-weight: 600;
  }
</style>
