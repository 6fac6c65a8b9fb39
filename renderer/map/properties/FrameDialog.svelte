<!-- Resizes the map from any side, or shifts its origin. -->
<script lang="ts">
  import { frameLosses, reframe } from '../../../engine/map/edit/reframe';
  import { NONE } from '../../../engine/map/lattice';
  import { listed } from '../../../engine/util/words';
  import { app } from '../../shell/app.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import { showError } from '../../ui/toasts.svelte';
  import type { MapDocument } from '../map-document.svelte';
  import TerrainSelect from '../panels/TerrainSelect.svelte';
  import { frameRefusal, listLosses, resizedFrame, shiftedFrame, type Sides } from './frame-plan';

  interface Props {
    document: MapDocument;
    mode: 'resize' | 'shift';
    onclose: () => void;
  }
  let { document, mode, onclose }: Props = $props();

  const SIDE_NAMES = { north: 'North', west: 'West', east: 'East', south: 'South' };

  const { map } = $derived(document);
  const sides = $state<Sides>({ north: 0, west: 0, east: 0, south: 0 });
  const origin = $state({ x: 0, y: 0 });
  let fill = $state(NONE);

  const frame = $derived(
    mode === 'resize' ? resizedFrame(map, sides, fill) : shiftedFrame(map, origin.x, origin.y, fill),
  );
  const refusal = $derived(frameRefusal(frame));
  const losses = $derived(refusal ? [] : listLosses(frameLosses(map, frame)));
  const movesNodes = $derived(frame.east !== 0 || frame.south !== 0);
  const changes = $derived(movesNodes || frame.width !== map.width || frame.height !== map.height);
  const wraps = $derived(map.wrapX || map.wrapY);

  async function apply(): Promise<void> {
    if ((movesNodes || losses.length > 0) && !(await document.confirmMove())) return;
    const label = mode === 'resize' ? `resize to ${frame.width} × ${frame.height}` : 'shift origin';
    const [target, work] = [document, reframe(map, frame, app.content)];
    onclose();
    // Closing a dialog is work enough for one frame.
    setTimeout(() => target.replace(label, work));
  }
</script>

<Dialog
  bind:open={() => true, onclose}
  title={mode === 'resize' ? 'Resize the map' : 'Shift the origin'}
  verb={mode === 'resize' ? 'Resize' : 'Shift'}
  ready={refusal === undefined && changes}
  onsubmit={() => apply().catch(showError)}
>
  {#if mode === 'resize'}
    <p class="muted">How many rows or columns each side gains. A negative number cuts them off.</p>
    <div class="compass">
      {#each Object.keys(sides) as (keyof Sides)[] as side (side)}
        <div style:grid-area={side}>
          <Field label={SIDE_NAMES[side]}>
            <input
              class="input"
              type="number"
              required
              step={side === 'north' ? 2 : 1}
              bind:value={sides[side]}
            />
          </Field>
        </div>
      {/each}
      <output class="numeric" aria-label="New size">
        <small class="muted">now {map.width} × {map.height}</small>{frame.width} × {frame.height}
      </output>
    </div>
  {:else}
    <p class="muted">
      The node at this position becomes 0, 0.
      {wraps ? 'What crosses a seam comes back on the other side.' : 'What leaves the map is cut off.'}
    </p>
    <div class="row">
      <Field label="X"><input class="input" type="number" required bind:value={origin.x} /></Field>
      <Field label="Y"><input class="input" type="number" required step="2" bind:value={origin.y} /></Field>
    </div>
  {/if}
  {#if mode === 'resize' || !map.wrapX || !map.wrapY}
    <TerrainSelect label="New ground" without="Continue the edge" bind:value={fill} />
  {/if}
  <p role="status" class={{ warning: refusal ?? losses.length > 0 }}>
    {#if refusal}
      {refusal}
    {:else if losses.length > 0}
      This cuts off {listed(losses)}.
      {#if wraps && mode === 'resize'}Steep steps across the new seam are eased.{/if}
    {:else}
      Nothing is lost.
    {/if}
  </p>
</Dialog>

<style>
  .compass {
    display: grid;
    grid-template: '. north .' 'west size east' '. south .' / 1fr 1fr 1fr;
    align-items: center;
    gap: 8px 16px;
  }
  output {
    display: grid;
    grid-area: size;
    padding: 10px 0;
    border: 1px dashed var(--border-strong);
    border-radius: var(--radius);
    font-size: var(--text-large);
    text-align: center;
  }
  [role='status'] {
    min-height: 2lh;
  }
  .warning {
    color: var(--danger);
  }
</style>
