<script lang="ts">
  import FileIcon from '@lucide/svelte/icons/file';
  import { formatSize } from '../../engine/util/words';
  import type { ModFile } from '../mod/open-mod.svelte';
  import EmptyState from '../ui/EmptyState.svelte';

  let { file }: { file: ModFile } = $props();

  const size = $derived(formatSize(file.bytes.length));
  const picture = $derived(
    file.kind === 'picture' ? createImageBitmap(new Blob([file.bytes.slice()])) : undefined,
  );
</script>

{#await picture then image}
  {#if image}
    <figure class="column">
      <div role="img" aria-label={file.name}>
        <canvas
          width={image.width}
          height={image.height}
          {@attach (canvas) => canvas.getContext('2d')?.drawImage(image, 0, 0)}
        ></canvas>
      </div>
      <figcaption class="muted numeric">{image.width} × {image.height} · {size}</figcaption>
    </figure>
  {:else}
    <EmptyState
      icon={FileIcon}
      title={file.name}
      message="{size}. This is not text, so it cannot be edited here."
    />
  {/if}
{:catch}
  <EmptyState icon={FileIcon} title={file.name} message="{size}. This picture is damaged." />
{/await}

<style>
  figure {
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 10px;
    margin: 24px;
  }
  div {
    display: flex;
    min-height: 0;
    max-width: 100%;
  }
  canvas {
    max-width: 100%;
    background: repeating-conic-gradient(var(--pressed) 0 25%, transparent 0 50%) 0 0 / 16px 16px;
    object-fit: contain;
  }
</style>
