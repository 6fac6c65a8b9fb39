<!-- A square as wide as its parent. Click or drag in it to move the view. -->
<script lang="ts">
  import type { Viewport } from './viewport-types';

  let { viewport }: { viewport: Viewport | undefined } = $props();
  let canvas: HTMLCanvasElement;

  $effect(() => viewport?.attachMinimap(canvas));
</script>

<canvas bind:this={canvas} aria-label="Minimap"></canvas>

<style>
  canvas {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    cursor: crosshair;
    touch-action: none;
  }
</style>
