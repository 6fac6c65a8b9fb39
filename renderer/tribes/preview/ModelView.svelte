<script lang="ts">
  import type { ModelMesh } from '../../viewport/models/build-model';
  import { Turntable } from './turntable';

  const RADIANS_PER_PIXEL = 0.01;
  const KEY_TURNS: Partial<Record<string, [number, number, number?]>> = {
    ArrowLeft: [0.2, 0],
    ArrowRight: [-0.2, 0],
    ArrowUp: [0, 0.1],
    ArrowDown: [0, -0.1],
    '+': [0, 0, 0.9],
    '-': [0, 0, 1.1],
  };

  let { mesh, working }: { mesh: ModelMesh; working: boolean } = $props();

  let table = $state.raw<Turntable>();

  function mount(canvas: HTMLCanvasElement): () => void {
    const made = (table = new Turntable(canvas));
    return () => made.dispose();
  }

  $effect(() => table?.show(mesh));
  $effect(() => table?.work(working));

  function turnByKey(press: KeyboardEvent): void {
    const turn = KEY_TURNS[press.key];
    if (turn) table?.turn(...turn);
  }
</script>

<canvas
  aria-label="Model preview"
  title="Drag to turn, and scroll to zoom"
  tabindex="0"
  {@attach mount}
  onpointerdown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
  onpointermove={({ buttons, movementX, movementY }) =>
    buttons && table?.turn(-movementX * RADIANS_PER_PIXEL, movementY * RADIANS_PER_PIXEL)}
  onwheel={({ deltaY }) => table?.turn(0, 0, deltaY > 0 ? 1.1 : 0.9)}
  onkeydown={turnByKey}
></canvas>

<style>
  canvas {
    display: block;
    width: 100%;
    max-height: 46vh;
    aspect-ratio: 5 / 4;
    border-radius: 7px;
    background: var(--canvas);
    cursor: grab;
    touch-action: none;
  }
</style>
