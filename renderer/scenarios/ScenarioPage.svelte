<script lang="ts">
  import CodeXml from '@lucide/svelte/icons/code-xml';
  import type { EntryKey } from '../../engine/mod/refactor/mod-data';
  import { scenarioSchema } from '../../engine/mod/schema/scenario';
  import { mod } from '../mod/open-mod.svelte';
  import Button from '../ui/Button.svelte';
  import { showError } from '../ui/toasts.svelte';
  import { editor } from './editor.svelte';
  import Form from './forms/Form.svelte';
  import MapTab from './map/MapTab.svelte';
  import { isPart, type Tab, TAB_NAMES, tabOf, TABS } from './parts';
  import PartTab from './PartTab.svelte';
  import { type Problem, problemsOf } from './places';
  import PlayersTab from './PlayersTab.svelte';
  import ProblemMark from './ProblemMark.svelte';
  import Problems from './Problems.svelte';
  import Sheet from './Sheet.svelte';

  const OVERVIEW = {
    Listing: ['name', 'description', 'picture'],
    Game: ['map', 'start', 'router', 'script'],
    Variables: ['variables', 'carries'],
  };
  const ENDING = { Winning: ['win', 'winMessage'], Losing: ['lose', 'loseMessage'] };

  let { key }: { key: EntryKey } = $props();

  const tab = $derived(editor.view.tab);
  const part = $derived(TABS[tab][0]);
  const script = $derived(editor.fields.script);
  const all = $derived(problemsOf(key));
  const problemsIn = (one: Tab): Problem[] => all.filter(({ path }) => tabOf(path[0]) === one);
  const problems = $derived(problemsIn(tab));
</script>

<nav aria-label="Parts of the scenario">
  {#each TAB_NAMES as name (name)}
    <button aria-current={name === tab} onclick={() => editor.show({ tab: name })}>
      {name}<ProblemMark problems={problemsIn(name)} />
    </button>
  {/each}
</nav>
<div class="tab">
  {#key tab}
    {#if tab === 'Map'}<MapTab />
    {:else if tab === 'Players'}<PlayersTab {problems} />
    {:else if isPart(part)}<PartTab {part} {problems} />
    {:else}
      <Sheet title={tab === 'Ending' ? 'Winning and losing' : editor.nameOf(key)}>
        {#snippet actions()}
          {#if typeof script === 'string'}
            <Button icon={CodeXml} onclick={() => mod.reveal({ file: script }).catch(showError)}>
              Open the script
            </Button>
          {/if}
        {/snippet}
        <Form schema={scenarioSchema} groups={tab === 'Ending' ? ENDING : OVERVIEW} />
      </Sheet>
    {/if}
  {/key}
</div>
<Problems {problems} />

<style>
  nav {
    display: flex;
    flex: none;
    padding: 0 8px;
    overflow-x: auto;
    border-bottom: 1px solid var(--border);
  }
  nav button {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 34px;
    padding: 0 12px;
    color: var(--text-muted);
  }
  nav button:hover {
    color: var(--text);
  }
  nav [aria-current='true'] {
    box-shadow: inset 0 -2px var(--accent);
    color: var(--text);
  }
  .tab {
    display: flex;
    flex: 1;
    min-height: 0;
  }
</style>
