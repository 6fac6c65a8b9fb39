<script lang="ts">
  import { NONE } from '../../../engine/map/lattice';
  import type { TerrainClass } from '../../../engine/map/palette';
  import { app } from '../../shell/app.svelte';
  import Field from '../../ui/Field.svelte';
  import Select from '../../ui/Select.svelte';

  interface Props {
    label: string;
    value: number;
    /** All by default. */
    classes?: TerrainClass[];
    /** What NONE is called, if it can be chosen. */
    without?: string;
  }
  let { label, value = $bindable(), classes, without }: Props = $props();

  const options = $derived([
    ...(without ? [{ value: NONE, label: without }] : []),
    ...app.content.terrains.flatMap((terrain, index) =>
      (classes?.includes(terrain.class) ?? true) ? { value: index, label: terrain.name } : [],
    ),
  ]);
</script>

<Field {label}><Select {label} {options} bind:value /></Field>
