<!-- Fills its parent. Bind `viewport`, and call `showMap` or `showScene` on it from an effect. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import NodeCursor from './NodeCursor.svelte';
  import { viewSettings } from './view-settings.svelte';
  import type { Viewport, ViewportPointer } from './viewport-types';
  import { takeViewport } from './warm-up';

  interface Props {
    viewport?: Viewport;
    label?: string;
    leftDragPans?: boolean;
    onpointer?: (event: ViewportPointer) => void;
  }

  let { viewport = $bindable(), label = 'Map', leftDragPans = false, onpointer }: Props = $props();
  let canvas = $state<HTMLCanvasElement>();
  let failure = $state('');

  function hold(holder: HTMLElement): (() => void) | undefined {
    try {
      const created = takeViewport();
      holder.append(Object.assign(created.canvas, { tabIndex: 0, ariaLabel: label }));
      created.onPointer((event) => onpointer?.(event));
      viewport = created;
      canvas = created.canvas;
      $effect(() => created.configure(viewSettings));
      return () => created.dispose();
    } catch (error) {
      failure = (error as Error).message;
      return undefined;
    }
  }

  $effect(() => {
    if (viewport) viewport.leftDragPans = leftDragPans;
  });
</script>

<div {@attach (holder) => untrack(() => hold(holder))}></div>
{#if viewport && canvas && onpointer}<NodeCursor {viewport} {canvas} {onpointer} />{/if}
{#if failure}
  <p role="alert">The 3D view needs WebGL 2, which could not be started: {failure}</p>
{/if}

<style>
  div {
    display: contents;
  }

  div :global(canvas) {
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
