<script lang="ts">
  import type { EntryKey } from '../../engine/mod/refactor/mod-data';
  import { scenarioSchema } from '../../engine/mod/schema/scenario';
  import ProblemsHere from '../problems/ProblemsHere.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import { editor } from './editor.svelte';
  import Form from './forms/Form.svelte';
  import MapTab from './map/MapTab.svelte';
  import { isPart, type Tab, TAB_NAMES, tabOf, TABS } from './parts';
  import PartTab from './PartTab.svelte';
  import { type Problem, problemsOf } from './places';
  import PlayersTab from './PlayersTab.svelte';
  import ProblemMark from './ProblemMark.svelte';
  import ScriptButton from './ScriptButton.svelte';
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
  const all = $derived(problemsOf(key));
  const problemsIn = (one: Tab): Problem[] => all.filter(({ path }) => tabOf(path[0]) === one);
  const problems = $derived(problemsIn(tab));
</script>

<Tabs
  label="Parts of the scenario"
  names={TAB_NAMES}
  current={tab}
  onchange={(name) => editor.show({ tab: name })}
>
  {#snippet mark(name)}<ProblemMark problems={problemsIn(name)} />{/snippet}
</Tabs>
<div class="tab">
  {#key tab}
    {#if tab === 'Map'}<MapTab />
    {:else if tab === 'Players'}<PlayersTab {problems} />
    {:else if isPart(part)}<PartTab {part} {problems} />
    {:else}
      <Sheet title={tab === 'Ending' ? 'Winning and losing' : editor.nameOf(key)}>
        {#snippet actions()}<ScriptButton />{/snippet}
        <Form schema={scenarioSchema} groups={tab === 'Ending' ? ENDING : OVERVIEW} />
      </Sheet>
    {/if}
  {/key}
</div>
<ProblemsHere {problems} />

<style>
  .tab {
    display: flex;
    flex: 1;
    min-height: 0;
  }
</style>
