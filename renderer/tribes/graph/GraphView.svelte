<script lang="ts">
  import Workflow from '@lucide/svelte/icons/workflow';
  import { SvelteFlowProvider } from '@xyflow/svelte';
  import { Pane, PaneGroup } from 'paneforge';
  import { mod } from '../../mod/open-mod.svelte';
  import { paneSizes } from '../../shell/pane-sizes';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Splitter from '../../ui/Splitter.svelte';
  import Calculator from './Calculator.svelte';
  import { production } from './graph-state.svelte';
  import GraphCanvas from './GraphCanvas.svelte';

  const { rules, graph } = $derived(production);
  const fault = $derived(mod.fault ?? production.compiled.fault);
</script>

{#if fault}
  <EmptyState
    icon={Workflow}
    title="The mod has a mistake"
    message={'reason' in fault ? fault.reason : fault.message}
  >
    <Button onclick={() => mod.reveal(fault)}>Show the line</Button>
  </EmptyState>
{:else if rules && graph}
  <PaneGroup direction="horizontal" autoSaveId="production" storage={paneSizes} class="tribe-panes">
    <Pane minSize={30} class="column"><SvelteFlowProvider><GraphCanvas {graph} /></SvelteFlowProvider></Pane>
    <Splitter />
    <Pane defaultSize={24} minSize={16} maxSize={50} class="column" style="max-width: 560px">
      <Calculator {rules} />
    </Pane>
  </PaneGroup>
{/if}
