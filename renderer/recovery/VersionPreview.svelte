<!-- What restoring a version would bring. -->
<script lang="ts">
  import { drawPicture } from '../../engine/formats/picture/write-picture';
  import { ROW_PITCH } from '../../engine/map/edit/geometry';
  import { NONE } from '../../engine/map/lattice';
  import type { MapData } from '../../engine/map/map-data';
  import type { ModFiles } from '../../engine/mod/content';
  import { diffOf } from '../../engine/mod/package/changes';
  import { mod } from '../mod/open-mod.svelte';
  import { app } from '../shell/app.svelte';
  import { mapFacts } from '../shell/welcome/map-facts';
  import DiffLines from '../ui/DiffLines.svelte';
  import { messageOf } from '../ui/toasts.svelte';
  import { isMapFile, mapIn } from './versions';

  const PICTURE_SIDE = 340;

  let { file, bytes }: { file: string; bytes: Uint8Array } = $props();

  const own = $derived(mod.fileAt(file));
  const lines = $derived.by(() => {
    if (!own?.isText) return null;
    const holding = (data: Uint8Array): ModFiles => ({ root: own.root, files: { [own.path]: data } });
    return diffOf(own.path, holding(own.bytes), holding(bytes));
  });

  function pictureOf(map: MapData): Uint8Array {
    const sides = [map.width, map.height * ROW_PITCH];
    const [width, height] = sides.map((side) => Math.ceil((side * PICTURE_SIDE) / Math.max(...sides)));
    return drawPicture(map, app.content, width, height);
  }

  const showing = (picture: Uint8Array) => (image: HTMLImageElement) => {
    image.src = URL.createObjectURL(new Blob([picture.slice()]));
    return () => URL.revokeObjectURL(image.src);
  };
</script>

{#if isMapFile(file)}
  {#await mapIn(file, bytes) then map}
    {const { info, width, height, starts } = map}
    {const players = starts.filter((start) => start !== NONE).length}
    <p class="muted">{info.name} · {mapFacts({ path: file, name: info.name, width, height, players })}</p>
    <img alt="This version of the map, from above" {@attach showing(pictureOf(map))} />
  {:catch error}
    <p role="alert">{messageOf(error)}</p>
  {/await}
{:else if own?.kind === 'picture'}
  <img alt="This version" {@attach showing(bytes)} />
{:else if lines?.length}
  <p class="muted">Restoring it removes the red lines, and brings back the green ones.</p>
  <DiffLines {lines} />
{:else}
  <p class="muted">
    {lines
      ? 'It is the same as what you have now.'
      : 'This is no text, or too much of it has changed to show.'}
  </p>
{/if}

<style>
  img {
    flex: 1;
    min-height: 0;
    border-radius: var(--radius);
    background: var(--canvas);
    object-fit: scale-down;
  }
</style>
