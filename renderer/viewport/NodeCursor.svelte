<!-- The keyboard's pointer in the 3D view: arrows move it from node to node, and Enter is its button. -->
<script lang="ts">
  import { on } from 'svelte/events';
  import { downTriangle, latticeOf, NONE, rightTriangle } from '../../engine/map/lattice';
  import Kbd from '../ui/Kbd.svelte';
  import { positionText } from '../ui/position-text';
  import { ARROW_KEYS, stepCursor } from './cursor-step';
  import type { Viewport, ViewportPointer } from './viewport-types';

  const LONG_STEP = 5;
  /** The share of the view, at each side, that the cursor does not step into without the camera following. */
  const MARGIN = 0.12;

  interface Props {
    viewport: Viewport;
    canvas: HTMLCanvasElement;
    onpointer?: (event: ViewportPointer) => void;
  }
  let { viewport, canvas, onpointer }: Props = $props();

  let node = $state(NONE);
  const spot = $state({ x: 0, y: 0 });
  let pressed = false;
  let isDownTriangle = false;

  const isShown = $derived(node !== NONE);
  const lattice = $derived(node !== NONE && viewport.shape ? latticeOf(viewport.shape) : undefined);

  function send(type: ViewportPointer['type'], shift = false): void {
    const triangle = node === NONE ? NONE : (isDownTriangle ? downTriangle : rightTriangle)(node);
    const [corner, within] = [canvas.getBoundingClientRect(), viewport.locate(node)];
    const cursorAt = { x: corner.x + within.x, y: corner.y + within.y };
    onpointer?.({ type, node, triangle, pressed, shift, alt: false, ctrl: false, cursorAt });
  }

  function isInView(margin: number): boolean {
    const { x, y } = viewport.locate(node);
    return [x / canvas.clientWidth, y / canvas.clientHeight].every(
      (share) => Math.abs(share - 0.5) <= 0.5 - margin,
    );
  }

  function goToMiddle(): void {
    node = viewport.pick(canvas.clientWidth / 2, canvas.clientHeight / 2).node;
    send('move');
  }

  function release(type: 'up' | 'cancel', shift = false): void {
    if (!pressed) return;
    pressed = false;
    send(type, shift);
  }

  function putAway(): void {
    if (!isShown) return;
    release('cancel');
    node = NONE;
    send('leave');
  }

  function step({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): void {
    for (let left = ctrlKey || metaKey ? LONG_STEP : 1; lattice && left > 0; left--) {
      node = stepCursor(lattice, node, key, viewport.getCamera().yaw);
      if (!isInView(MARGIN)) viewport.focusNode(node);
      send('move', shiftKey);
    }
  }

  function onkeydown(press: KeyboardEvent): void {
    const { key, shiftKey, repeat } = press;
    if (press.altKey || (key !== 'Enter' && !isShown)) return;
    if (!isShown) goToMiddle();
    else if (key === 'Enter') {
      if (!repeat && !pressed) {
        pressed = true;
        send('down', shiftKey);
      }
    } else if (key === 'Escape') {
      if (pressed) release('cancel');
      else putAway();
    } else if (key === 'PageDown' || key === 'PageUp') {
      isDownTriangle = !isDownTriangle;
      send('move', shiftKey);
    } else if (ARROW_KEYS.includes(key) && (pressed || !shiftKey)) step(press);
    else return;
    press.preventDefault();
    // The camera listens for the arrows too.
    press.stopImmediatePropagation();
  }

  $effect(() => {
    const stops = [
      on(canvas, 'keydown', onkeydown, { capture: true }),
      on(canvas, 'keyup', ({ key, shiftKey }) => key === 'Enter' && release('up', shiftKey)),
      on(canvas, 'pointerdown', putAway, { capture: true }),
      on(canvas, 'blur', () => queueMicrotask(() => release('up'))),
    ];
    return () => stops.forEach((stop) => stop());
  });

  // Whatever moves the camera or the ground moves the cursor's mark too.
  $effect(() => {
    canvas.toggleAttribute('data-cursor', isShown);
    if (!isShown) return;
    const { shape } = viewport;
    let frame = requestAnimationFrame(function follow() {
      if (viewport.shape?.width !== shape?.width || viewport.shape?.height !== shape?.height)
        return putAway();
      if (canvas.clientWidth === 0) return putAway();
      if (!isInView(0)) goToMiddle();
      if (node !== NONE) Object.assign(spot, viewport.locate(node));
      frame = requestAnimationFrame(follow);
    });
    return () => cancelAnimationFrame(frame);
  });
</script>

{#if isShown}<span class="mark" style:translate="{spot.x}px {spot.y}px"></span>{/if}
<p class={['popup', { passing: !isShown }]}>
  {#if lattice}
    <strong class="numeric" aria-live="polite">{positionText(lattice, node)}</strong>
    <Kbd shortcut="Arrows" /> move <Kbd shortcut="Enter" /> click, or hold to drag <Kbd shortcut="Escape" /> leave
  {:else}
    <Kbd shortcut="Arrows" /> pan <Kbd shortcut="Enter" /> point with the keyboard
  {/if}
</p>

<style>
  .mark,
  p {
    position: absolute;
    pointer-events: none;
  }
  .mark {
    top: -9px;
    left: -11px;
    width: 22px;
    height: 18px;
    border: 2px solid #fff;
    border-radius: 50%;
    box-shadow:
      0 0 0 2px #000b,
      inset 0 0 0 2px #000b;
  }
  p {
    /* Below the banners of the editors and the game. */
    top: 50px;
    /* Centred in what a sheet over the view leaves free. */
    inset-inline: var(--view-free, 10px);
    z-index: 2;
    display: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 5px;
    width: fit-content;
    margin-inline: auto;
    padding: 4px 10px;
    font-size: 12px;
    white-space: nowrap;
  }
  .passing {
    animation: pass 0.3s 3s forwards;
  }
  @keyframes pass {
    to {
      visibility: hidden;
    }
  }
  /* A click takes the canvas's outline away: the hint is for who came by keyboard. */
  :global(div:has(> canvas:is([data-cursor]:focus, :focus-visible:not([style*='outline'])))) ~ p {
    display: flex;
  }
</style>
