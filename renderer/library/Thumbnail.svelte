<!-- A mod's picture, or the first letter of its name. -->
<script lang="ts">
  import { hueOf } from '../../engine/mod/package/presentation';

  let { id, name, png }: { id: string; name: string; png?: Uint8Array | null } = $props();

  let address = $state<string>();

  $effect(() => {
    const made = png
      ? URL.createObjectURL(new Blob([new Uint8Array(png)], { type: 'image/png' }))
      : undefined;
    address = made;
    return () => made && URL.revokeObjectURL(made);
  });
</script>

<span style:--hue={hueOf(id)} aria-hidden="true">
  {#if address}<img src={address} alt="" />{:else}<b>{[...name][0]}</b>{/if}
</span>

<style>
  span {
    container-type: size;
    display: grid;
    flex: none;
    width: var(--thumbnail-width);
    aspect-ratio: 16 / 9;
    overflow: hidden;
    border-radius: var(--radius);
    background: linear-gradient(150deg, hsl(var(--hue) 32% 56%), hsl(calc(var(--hue) + 35) 30% 34%));
  }
  img {
    width: 100cqw;
    height: 100cqh;
    object-fit: cover;
  }
  b {
    place-self: center;
    color: #fffd;
    font: 600 45cqh var(--font-display);
  }
</style>
