<!-- Pictures take time to draw, so each waits until it is scrolled into view. -->
<script lang="ts">
  import type { Option } from './form';

  let { option, size = 20 }: { option: Pick<Option, 'icon' | 'color'> | undefined; size?: number } = $props();

  let inView = $state(false);
  const src = $derived(inView ? option?.icon?.() : undefined);

  function watch(element: HTMLElement): () => void {
    const observer = new IntersectionObserver(
      (entries) => (inView = entries.at(-1)?.isIntersecting === true),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

{#if option?.icon || option?.color}
  <span style:width="{size}px" style:height="{size}px" style:background={option.color} {@attach watch}>
    {#if src}<img {src} alt="" draggable="false" />{/if}
  </span>
{/if}

<style>
  span {
    display: flex;
    flex: none;
    border-radius: 4px;
  }
  img {
    width: 100%;
    object-fit: contain;
  }
</style>
