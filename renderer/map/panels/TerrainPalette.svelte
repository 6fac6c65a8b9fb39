<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import Footprints from '@lucide/svelte/icons/footprints';
  import House from '@lucide/svelte/icons/house';
  import Pickaxe from '@lucide/svelte/icons/pickaxe';
  import Skull from '@lucide/svelte/icons/skull';
  import Sprout from '@lucide/svelte/icons/sprout';
  import Waves from '@lucide/svelte/icons/waves-horizontal';
  import type { TerrainClass } from '../../../engine/map/palette';
  import { app } from '../../shell/app.svelte';
  import type { Icon } from '../../ui/icon';
  import Panel from '../../ui/Panel.svelte';
  import { TERRAIN_USES } from '../wording';
  import Tiles from './Tiles.svelte';

  let { terrain = $bindable() }: { terrain: number } = $props();

  const SIGNS: Record<TerrainClass, Icon> = {
    arable: Sprout,
    barren: House,
    walkable: Footprints,
    mineable: Pickaxe,
    water: Waves,
    unwalkable: Ban,
    deadly: Skull,
  };
  const { terrains } = app.content;
  const useOf = (index: number): string => TERRAIN_USES[terrains[index].class];
</script>

<Panel title="Ground" grow>
  <Tiles
    items={[...terrains.keys()]}
    describe={(index) => ({ ...terrains[index], detail: useOf(index), chosen: index === terrain })}
    onpick={(index) => (terrain = index)}
  >
    {#snippet picture(index)}
      {const Sign = $derived(SIGNS[terrains[index].class])}
      <i style:background-color={terrains[index].look.color}><b><Sign size={11} /></b></i>
    {/snippet}
  </Tiles>
</Panel>
<p class="muted"><strong>{terrains[terrain].name}:</strong> {useOf(terrain)}</p>

<style>
  i {
    display: grid;
    place-items: end;
    width: calc(100% - 4px);
    height: 32px;
    padding: 2px;
    border-radius: 4px;
    background-image: linear-gradient(150deg, #ffffff22, #00000018);
    box-shadow: inset 0 0 0 1px #00000022;
  }
  b {
    display: grid;
    padding: 2px;
    border-radius: 3px;
    background: #00000059;
    color: #fff;
  }
  p {
    padding: 6px 12px;
    border-top: 1px solid var(--border);
    font-size: var(--text-small);
  }
</style>
