<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { OUTLINES } from '../../viewport/drawing/sprite-atlas';
  import type { MapOverlay } from './map-overlay';

  interface Props {
    overlay: Pick<MapOverlay, 'title' | 'legend' | 'note'>;
    details?: [string, string][];
    onclose?: () => void;
  }
  let { overlay, details = [], onclose }: Props = $props();
</script>

<div class="legend">
  <div class="popup">
    <strong>
      {overlay.title}
      {#if onclose}<button aria-label="Hide the overlay" onclick={onclose}><X size={14} /></button>{/if}
    </strong>
    <ul aria-label="Legend: {overlay.title}">
      {#each overlay.legend as { label, color, glyph } (label)}
        <li>
          <svg viewBox="0 0 64 64" aria-hidden="true" fill={color}>
            {#if glyph === undefined}
              <rect x="8" y="8" width="48" height="48" rx="8" />
            {:else if glyph === 'resource'}
              <circle cx="32" cy="32" r="20" />
            {:else}
              <path d={OUTLINES[glyph]} />
            {/if}
          </svg>{label}
        </li>
      {/each}
    </ul>
    {#if overlay.note}<span class="muted">{overlay.note}</span>{/if}
  </div>
  {#if details.length > 0}
    <dl class="popup" aria-label="Under the pointer">
      {#each details as [label, value], at (at)}
        <dt class="muted">{label}</dt>
        <dd class="numeric">{value}</dd>
      {/each}
    </dl>
  {/if}
</div>

<style>
  .legend {
    position: absolute;
    inset: auto 10px 10px;
    display: flex;
    align-items: end;
    justify-content: space-between;
    pointer-events: none;
  }
  .popup {
    z-index: auto;
    margin: 0;
    padding: 6px 10px;
    font-size: var(--text-small);
  }
  strong,
  dd:first-of-type {
    font-weight: 600;
  }
  strong,
  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }
  button {
    pointer-events: auto;
  }
  li {
    display: flex;
    align-items: center;
    gap: 7px;
    height: 20px;
  }
  svg {
    width: 18px;
    stroke: var(--text-muted);
    stroke-width: 4;
    stroke-linejoin: round;
  }
  dl {
    display: grid;
    grid-template-columns: auto auto;
    gap: 0 12px;
    width: max-content;
  }
  dd {
    margin: 0;
    text-align: right;
  }
</style>
