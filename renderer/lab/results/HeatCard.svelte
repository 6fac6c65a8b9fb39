<script lang="ts">
  import type { HeatMaps } from '../../../engine/lab/report/heat-maps';
  import Card from '../Card.svelte';
  import Switcher from './Switcher.svelte';

  let { heatMaps }: { heatMaps: HeatMaps[] } = $props();

  let chosen = $state(0);
  const { name, land, fights, fightCount } = $derived(heatMaps[chosen]);
</script>

<Card title="Land and fights">
  {#snippet actions()}<Switcher label="Map" items={heatMaps} bind:index={chosen} />{/snippet}
  <div>
    <figure>
      <img src={land} alt="Land held on {name}" />
      <figcaption class="muted">
        Who holds the land at the end: the stronger the colour, the more often
      </figcaption>
    </figure>
    <figure>
      <img src={fights} alt="Fights on {name}" />
      <figcaption class="muted">
        Where they fight: {fightCount > 0 ? `${fightCount} attacks and captures` : 'nobody did'}
      </figcaption>
    </figure>
  </div>
</Card>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 16px;
  }
  figure {
    margin: 0;
    font-size: var(--text-small);
  }
  img {
    display: block;
    max-width: 100%;
    max-height: 440px;
    margin-bottom: 4px;
    border-radius: var(--radius);
  }
</style>
