<!-- Fills its parent. Bind `viewport`, and call `showMap` or `showScene` on it from an effect. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { createViewport } from './create-viewport';
  import type { Viewport, ViewportPointer } from './viewport-types';

  interface Props {
    viewport?: Viewport;
    label?: string;
    leftDragPans?: boolean;
    onpointer?: (event: ViewportPointer) => void;
  }

  let { viewport = $bindable(), label = 'Map', leftDragPans = false, onpointer }: Props = $props();
  let canvas: HTMLCanvasElement;
  let failure = $state('');

  onMount(() => {
    try {
      const created = createViewport(canvas);
      created.onPointer((event) => onpointer?.(event));
      viewport = created;
      return () => created.dispose();
    } catch (error) {
      failure = (error as Error).message;
    }
  });

  $effect(() => {
    if (viewport) viewport.leftDragPans = leftDragPans;
  });
</script>

<canvas bind:this={canvas} hidden={failure !== ''} tabindex="0" aria-label={label}></canvas>
{#if failure}
  <p role="alert">The 3D view needs WebGL 2, which could not be started: {failure}</p>
{/if}

<style>
  canvas:not([hidden]) {
    display: block;
    width: 100%;
    height: 100%;
    background: radial-gradient(circle at 50% 35%, #5b6468, #33383d);
    outline-offset: -2px;
    touch-action: none;
  }

  p {
    padding: 2rem;
    text-align: center;
  }
</style>
