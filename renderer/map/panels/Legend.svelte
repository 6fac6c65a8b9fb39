<script lang="ts">
  import type { MapOverlay } from '../overlays';

  let { overlay }: { overlay: MapOverlay } = $props();
</script>

<ul class="popup" aria-label="Legend: {overlay.title}">
  {#each overlay.legend as { label, color } (label)}
    <li><i style:background={color}></i>{label}</li>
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
  i {
    width: 12px;
    height: 12px;
    border-radius: 50%;
  }
</style>
