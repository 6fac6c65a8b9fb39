<script lang="ts">
  import { app } from '../../shell/app.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { RESOURCE_PLACES } from '../wording';
  import Tiles from './Tiles.svelte';

  let { resource = $bindable(), amount = $bindable() }: { resource: number; amount: number } = $props();

  const { resources } = app.content;

  function pick(index: number): void {
    resource = index;
    amount = Math.min(amount, resources[index].maxAmount);
  }
</script>

<Panel title="Kinds" grow>
  <Tiles
    items={[...resources.keys()]}
    describe={(index) => ({
      name: resources[index].name,
      group: `Found ${RESOURCE_PLACES[resources[index].ground]}`,
      chosen: index === resource,
    })}
    onpick={pick}
  >
    {#snippet picture(index)}<i style:background={resources[index].color}></i>{/snippet}
  </Tiles>
</Panel>

<style>
  i {
    width: 28px;
    height: 28px;
    margin: 2px;
    border-radius: 50%;
    box-shadow: 0 0 0 1px var(--border-strong);
  }
</style>
