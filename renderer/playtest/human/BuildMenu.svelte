<script lang="ts" module>
  import { BUILDING_SIZES, type BuildingSize } from '../../../engine/mod/schema/building';

  let lastSize = $state<BuildingSize>('small');
</script>

<script lang="ts">
  import Choice from '../../ui/Choice.svelte';
  import { wordChoices } from '../../ui/choices';
  import { iconOf } from '../../viewport/icons';
  import type { Game } from '../game.svelte';
  import Cost from './Cost.svelte';
  import { purposeOf } from './purpose';

  /** With a node, a choice is built there at once. */
  let { game, types, node }: { game: Game; types: number[]; node?: number } = $props();

  const all = $derived(types.map((type) => game.rules.buildings[type]));
  const sizes = $derived(BUILDING_SIZES.filter((size) => all.some(({ entry }) => entry.size === size)));
  const size = $derived(sizes.includes(lastSize) ? lastSize : sizes[0]);

  /** Whoever steers the node cursor goes on in the list. */
  function takeFocus(list: HTMLElement): void {
    if (document.activeElement?.matches('[data-cursor]')) list.querySelector('button')?.focus();
  }
</script>

<Choice label="Size" options={wordChoices(sizes)} value={size} onchange={(chosen) => (lastSize = chosen)} />
<div role="group" aria-label="Buildings" {@attach takeFocus}>
  {#each all.filter(({ entry }) => entry.size === size) as type (type.index)}
    {const { id, name, description } = $derived(type.entry)}
    {const purpose = $derived(purposeOf(game.rules, type))}
    {const crew = $derived(type.crew.map((good) => game.rules.goods[good].name).join(', '))}
    <button
      class="row"
      title={[...new Set([description, purpose, crew && `Crew: ${crew}`])].filter(Boolean).join('\n')}
      onclick={() => game.controls.beginBuilding(type.index, node)}
    >
      <img src={iconOf(game.content, 'buildings', id)} alt="" width="36" height="36" />
      <span class="grow column">
        <span class="top"><span class="truncate">{name}</span><Cost {game} cost={type.cost} /></span>
        <small class="muted truncate">{purpose}</small>
      </span>
    </button>
  {/each}
</div>

<style>
  div {
    margin: 0 -6px;
  }
  .row {
    gap: 6px;
    padding: 1px 6px 1px 2px;
    line-height: 1.2;
  }
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 6px;
  }
</style>
