<!-- The one list of problems, and the console, below whichever workspace is in front. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { mod } from '../mod/open-mod.svelte';
  import Choice from '../ui/Choice.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import ConsoleLines from './ConsoleLines.svelte';
  import ProblemLink from './ProblemLink.svelte';
  import { problems } from './problems.svelte';

  const MAX_LISTED = 300;

  const { all } = $derived(problems);
  const tabs = $derived([
    { value: 'problems', label: all.length > 0 ? `Problems (${all.length})` : 'Problems' },
    { value: 'console', label: 'Console' },
  ] as const);
</script>

<div class="dock column">
  <header>
    <Choice label="Panel" options={tabs} value={problems.tab} onchange={(tab) => (problems.tab = tab)} />
    <IconButton label="Close the panel" icon={X} onclick={() => (problems.shown = false)} />
  </header>
  {#if problems.tab === 'problems'}
    <section aria-label="Problems of the mod">
      {#each all.slice(0, MAX_LISTED) as problem, index (index)}
        <ProblemLink {problem} />
      {:else}
        <p class="muted">No problems in {mod.name}. It is checked as you type.</p>
      {/each}
      {#if all.length > MAX_LISTED}<p class="muted">…and {all.length - MAX_LISTED} more.</p>{/if}
    </section>
  {:else}
    <section aria-label="Console"><ConsoleLines /></section>
  {/if}
</div>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    height: 34px;
    padding: 0 6px 0 8px;
  }
  section {
    flex: 1;
    min-height: 0;
    padding: 0 6px 6px;
    overflow-y: auto;
  }
  p {
    padding: 3px 6px;
  }
</style>
