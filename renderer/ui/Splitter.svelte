<script lang="ts">
  import { PaneResizer } from 'paneforge';
</script>

<!-- Goes between two of paneforge's panes. -->
<PaneResizer class="splitter" aria-label="Resize" />

<style>
  :global(.splitter) {
    position: relative;
    z-index: 2;
    flex: 0 0 1px;
    background: var(--border);
  }
  :global(.splitter::after) {
    position: absolute;
    inset: -3px;
    content: '';
  }
  :global(.splitter:is(:hover, [data-active])) {
    outline: 1px solid var(--accent);
    background: var(--accent);
  }
</style>
