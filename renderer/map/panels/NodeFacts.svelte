<script lang="ts">
  import { NONE } from '../../../engine/map/lattice';
  import { app } from '../../shell/app.svelte';
  import { positionText } from '../../ui/position-text';
  import type { MapDocument } from '../map-document.svelte';

  let { document, node }: { document: MapDocument; node: number } = $props();

  const facts = $derived.by(() => {
    const { terrains, objects, resources } = app.content;
    const editor = document.live;
    const { map, lattice } = editor;
    const grounds = new Set(
      lattice.trianglesAround(node).map((triangle) => terrains[map.terrains[triangle]].name),
    );
    const standing = [map.objects[node], ...editor.animalsAt(node).map(({ object }) => object)];
    const resource = map.resources[node];
    return [
      positionText(lattice, node),
      `Height ${map.heights[node]}`,
      [...grounds].join(' / '),
      ...standing.filter((object) => object !== NONE).map((object) => objects[object].name),
      ...(resource === NONE ? [] : [`${resources[resource].name} × ${map.amounts[node]}`]),
      ...(map.harbours.includes(node) ? ['Harbour site'] : []),
    ];
  });
</script>

{facts.join(' · ')}
