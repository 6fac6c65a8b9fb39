<!-- A scenario's picture, or a sign in its place. It is as large as `--width` and `--height`. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import type { Content } from '../../../engine/mod/content';
  import { pictureUrl } from '../../viewport/icons';

  let { content, path }: { content: Content; path: string | null | undefined } = $props();
</script>

{#if path && Object.hasOwn(content.assets, path)}
  <img src={pictureUrl(content.assets[path], path)} alt="" />
{:else}<span><Flag size={22} /></span>{/if}

<style>
  img,
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--width);
    height: var(--height, var(--width));
    border-radius: 7px;
    background: var(--accent-soft);
    color: var(--accent);
    object-fit: cover;
  }
</style>
