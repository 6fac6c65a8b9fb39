<script lang="ts">
  import ImageUp from '@lucide/svelte/icons/image-up';
  import Trash from '@lucide/svelte/icons/trash';
  import { mapsIn } from '../../engine/lab/scenario/sources';
  import { InputError } from '../../engine/map/input-error';
  import { presentationPath } from '../../engine/mod/package/presentation';
  import type { Manifest } from '../../engine/mod/schema/manifest';
  import { chooseFile } from '../ui/choose-files';
  import { waits } from '../ui/waits.svelte';
  import Thumbnail from '../library/Thumbnail.svelte';
  import { mod } from '../mod/open-mod.svelte';
  import { app } from '../shell/app.svelte';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Select from '../ui/Select.svelte';
  import { showError } from '../ui/toasts.svelte';
  import { MANIFEST } from './publish.svelte';

  /** Even as noise, this stays under the limit for a thumbnail. */
  const SIZE = { width: 880, height: 495 };

  let { manifest }: { manifest: Manifest } = $props();

  const path = $derived(
    presentationPath(
      'thumbnail',
      manifest,
      mod.ownFiles.map((file) => file.path),
    ),
  );
  const png = $derived(mod.own(path)?.bytes);
  // Its own maps first.
  const maps = $derived([...new Set(mod.sources().toReversed().flatMap(mapsIn))]);

  /** Any picture that the browser reads, cut to fill the frame. */
  async function importPicture(): Promise<void> {
    const file = await chooseFile(['image/*']);
    if (!file) return;
    const picture = await createImageBitmap(file).catch(() => {
      throw new InputError(file.name, 'not a picture: choose a PNG, JPEG or WebP');
    });
    const canvas = new OffscreenCanvas(SIZE.width, SIZE.height);
    const scale = Math.max(SIZE.width / picture.width, SIZE.height / picture.height);
    const [width, height] = [picture.width * scale, picture.height * scale];
    const context = canvas.getContext('2d')!;
    context.imageSmoothingQuality = 'high';
    context.drawImage(picture, (SIZE.width - width) / 2, (SIZE.height - height) / 2, width, height);
    await mod.writeBytes(path, new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer()));
  }

  async function drawMap(map: string): Promise<void> {
    const picture = await waits.reading('Drawing the map', () => app.host.drawThumbnail(map));
    if (picture) await mod.writeBytes(path, picture);
  }

  async function remove(): Promise<void> {
    await mod.remove(path);
    if (manifest.thumbnail !== undefined) mod.editJson(MANIFEST, ['thumbnail'], undefined);
  }
</script>

<div class="column" role="group" aria-label="Thumbnail">
  <span class="muted">Thumbnail</span>
  <Thumbnail id={manifest.id} name={manifest.name} {png} />
  <div class="actions">
    <Button icon={ImageUp} disabled={mod.readOnly} onclick={importPicture}>Import…</Button>
    <Select
      label="Draw the thumbnail from a map"
      disabled={mod.readOnly}
      placeholder="From a map"
      options={maps.map((value) => ({ value, label: value }))}
      bind:value={() => '', (map: string) => drawMap(map).catch(showError)}
    />
    {#if png && !mod.readOnly}<IconButton
        label="Remove the thumbnail"
        icon={Trash}
        onclick={() => remove().catch(showError)}
      />{/if}
  </div>
</div>

<style>
  .column {
    --thumbnail-width: 100%;
    gap: 4px;
  }
  span {
    font-size: 12px;
  }
  .actions {
    display: flex;
    gap: 6px;
    margin-top: 4px;
  }
</style>
