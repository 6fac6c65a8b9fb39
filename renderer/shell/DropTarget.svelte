<script lang="ts">
  import { isSaveName } from '../../engine/lab/saves/versions';
  import { isPackageName } from '../../engine/mod/package/paths';
  import { library } from '../library/library.svelte';
  import { openMap } from '../map/open-map.svelte';
  import { playtest } from '../playtest/playtest.svelte';
  import { app } from './app.svelte';
  import { readDrop } from './dropped-map';

  let hovering = $state(false);

  function hover(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    hovering = true;
  }

  async function drop(event: DragEvent): Promise<void> {
    hovering = false;
    const item = [...(event.dataTransfer?.items ?? [])].find(({ kind }) => kind === 'file');
    const entry = item?.webkitGetAsEntry();
    const dropped = entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : item?.getAsFile();
    if (!dropped) return;
    event.preventDefault();
    event.stopPropagation();
    const packages = [...(event.dataTransfer?.files ?? [])].filter(({ name }) => isPackageName(name));
    if (packages.length > 0) await library.installFiles(packages);
    else if (dropped instanceof File && isSaveName(dropped.name))
      await playtest.resume({ name: dropped.name, bytes: (await readDrop(dropped)) as Uint8Array });
    else await openMap.load(async () => app.host.openUploadedMap(dropped.name, await readDrop(dropped)));
  }
</script>

<svelte:window ondragovercapture={hover} ondropcapture={drop} />

{#if hovering}
  <div class="scrim" role="presentation" ondragleave={() => (hovering = false)}>
    <p class="popup">Drop a map or a saved game to open it, or a package to install it</p>
  </div>
{/if}

<style>
  div {
    display: grid;
    place-content: center;
    outline: 2px dashed var(--accent);
    outline-offset: -12px;
  }
  p {
    padding: 18px 28px;
    font-size: var(--text-large);
    pointer-events: none;
  }
</style>
