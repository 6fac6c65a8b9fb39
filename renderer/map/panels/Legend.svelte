<script lang="ts">
  import { OUTLINES } from '../../viewport/drawing/sprite-atlas';
  import type { MapOverlay } from '../overlays';

  let { overlay }: { overlay: MapOverlay } = $props();
</script>

<ul class="popup" aria-label="Legend: {overlay.title}">
  {#each overlay.legend as { label, color, glyph } (label)}
    <li>
      <svg viewBox="0 0 64 64" aria-hidden="true" fill={color}>
        {#if glyph === 'resource'}<circle cx="32" cy="32" r="20" />{:else}<path d={OUTLINES[glyph]} />{/if}
      </svg>{label}
    </li>
  {/each}
</ul>

<style>
  ul {
    position: absolute;
    bottom: 10px;
    left: 10px;
    z-index: auto;
    padding: 6px 10px;
    font-size: var(--text-small);
    pointer-events: none;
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
</style>
