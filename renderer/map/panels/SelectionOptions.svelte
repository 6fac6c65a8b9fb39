<!-- For the tools that select and paste. -->
<script lang="ts">
  import type { ClipParts } from '../../../engine/map/edit/clip';
  import CommandButton from '../../shell/CommandButton.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import { POSE_COMMANDS } from '../selection-commands';
  import type { Workbench } from '../workbench.svelte';

  let { bench }: { bench: Workbench } = $props();

  const PARTS: [keyof ClipParts, string][] = [
    ['heights', 'Heights'],
    ['terrains', 'Terrain'],
    ['objects', 'Objects, animals and sites'],
    ['resources', 'Resources'],
  ];
  const { parts } = $derived(bench.options);
</script>

{#if bench.tool === 'select'}
  <div class="row" role="group" aria-label="Selection">
    {#each ['cut', 'copy', 'delete', 'mirror'] as id (id)}<CommandButton id="map.{id}" />{/each}
  </div>
{/if}
<div class="row" role="group" aria-label="Turn and flip">
  {#each POSE_COMMANDS as { id } (id)}<CommandButton {id} />{/each}
</div>
<div role="group" aria-label="Layers">
  <span class="muted">{bench.tool === 'select' ? 'What moves or is cleared' : 'What is pasted'}</span>
  {#each PARTS as [part, label] (part)}<Checkbox {label} bind:checked={parts[part]} />{/each}
</div>
