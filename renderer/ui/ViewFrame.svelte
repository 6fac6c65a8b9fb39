<!-- Holds a 3D view and what lies over it, with a small map in its corner. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';

  let { corner, children, ...rest }: HTMLAttributes<HTMLDivElement> & { corner: Snippet } = $props();
</script>

<div class="frame" {...rest}>
  {@render children?.()}
  <div class="corner">{@render corner()}</div>
</div>

<style>
  .frame {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: hidden;
    background: var(--canvas);
  }
  .corner {
    position: absolute;
    right: 10px;
    bottom: 10px;
    width: clamp(80px, 18%, 260px);
    filter: drop-shadow(0 0 1px #000c) drop-shadow(0 2px 6px #0007);
  }
</style>
