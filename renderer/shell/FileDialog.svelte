<script lang="ts">
  import Boxes from '@lucide/svelte/icons/boxes';
  import CornerLeftUp from '@lucide/svelte/icons/corner-left-up';
  import Folder from '@lucide/svelte/icons/folder';
  import MapIcon from '@lucide/svelte/icons/map';
  import Package from '@lucide/svelte/icons/package';
  import Swords from '@lucide/svelte/icons/swords';
  import { onMount } from 'svelte';
  import type { FolderEntry, FolderListing } from '../../engine/host/api';
  import { confirm } from '../ui/ask.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { messageOf } from '../ui/toasts.svelte';
  import { app } from './app.svelte';
  import { picking, type PickRequest, splitPath } from './pick-file.svelte';

  const GLYPHS = { folder: Folder, map: MapIcon, game: Swords, package: Package, mod: Boxes };

  const { savesFolder, modsFolder } = app.launch;
  const START_FOLDERS: Partial<Record<PickRequest['subject'], string>> = {
    game: savesFolder,
    mod: modsFolder,
    place: modsFolder,
  };

  let { request }: { request: PickRequest } = $props();

  const saving = $derived(request.suggestedPath !== null);
  const wantsFolder = $derived(request.subject === 'mod' || request.subject === 'place');
  const title = $derived(
    request.subject === 'place'
      ? 'Choose a folder'
      : saving
        ? `Save ${request.subject} as`
        : `Open ${request.subject}`,
  );
  let listing = $state.raw<FolderListing>();
  let name = $state('');
  let problem = $state('');
  let firstListing: Promise<void> | undefined;

  onMount(() => {
    const { folder, file } = splitPath(request.suggestedPath ?? '');
    name = file;
    firstListing = browse(folder ?? START_FOLDERS[request.subject]);
  });

  async function browse(path?: string): Promise<void> {
    try {
      listing = await app.host.listFolder(path);
      problem = '';
    } catch (error) {
      problem = messageOf(error);
    }
  }

  function finish(path: string | null): void {
    request.resolve(path);
    picking.request = null;
  }

  const isBrowsed = ({ kind }: FolderEntry): boolean =>
    kind === 'folder' || (kind === 'mod' && request.subject !== 'mod');
  const entries = $derived(
    (listing?.entries ?? []).filter(({ kind }) => !wantsFolder || kind === 'folder' || kind === 'mod'),
  );

  function choose(entry: FolderEntry): void {
    if (isBrowsed(entry)) void browse(entry.path);
    else name = entry.name;
  }

  async function submit(): Promise<void> {
    await firstListing;
    if (!listing) return;
    const typed = name.trim();
    if (typed === '') return finish(listing.path);
    const path = /^([/\\]|[a-z]:)/i.test(typed) ? typed : listing.path + listing.separator + typed;
    if (!saving) return finish(path);
    try {
      const ending = /\.(map\.json|\w+)$/.exec(request.suggestedPath!.toLowerCase())![0];
      const target = path.toLowerCase().endsWith(ending) ? path : path + ending;
      const { folder, file } = splitPath(target);
      const beside = await app.host.listFolder(folder);
      const taken = beside.entries.some((entry) => entry.name.toLowerCase() === file.toLowerCase());
      if (
        !taken ||
        (await confirm(`Replace this ${request.subject}?`, `“${file}” already exists.`, 'Replace'))
      )
        finish(target);
    } catch (error) {
      problem = messageOf(error);
    }
  }
</script>

<Dialog
  bind:open={() => true, () => finish(null)}
  {title}
  width={680}
  verb={saving ? 'Save' : request.subject === 'place' ? 'Choose' : 'Open'}
  fault={problem}
  onsubmit={submit}
>
  <div class="browser">
    <nav aria-label="Places">
      {#each listing?.places ?? [] as place (place.path)}
        <button
          type="button"
          class="row"
          aria-current={place.path === listing?.path}
          onclick={() => browse(place.path)}
        >
          <Folder size={15} /><span class="truncate">{place.name}</span>
        </button>
      {/each}
    </nav>
    <div class="path">
      <IconButton
        label="Parent folder"
        icon={CornerLeftUp}
        disabled={!listing?.parent}
        onclick={() => browse(listing?.parent ?? undefined)}
      />
      <span class="truncate muted" title={listing?.path}>{listing?.path}</span>
    </div>
    <div class="entries">
      {#each entries as entry (entry.path)}
        {const Glyph = $derived(GLYPHS[entry.kind])}
        <button
          type="button"
          class="row"
          aria-current={entry.name === name}
          onclick={() => choose(entry)}
          ondblclick={() => !isBrowsed(entry) && submit()}
        >
          <Glyph size={15} /><span class="truncate">{entry.name}</span>
        </button>
      {:else}
        <p class="muted">
          {#if wantsFolder}There are no folders here.{:else}
            No {request.subject}s in this folder.{saving ? '' : ' You can also drop one on the window.'}{/if}
        </p>
      {/each}
    </div>
  </div>
  <Field label={wantsFolder ? 'Folder name' : 'File name'}>
    <input
      class="input"
      bind:value={name}
      required={!wantsFolder}
      placeholder={wantsFolder ? 'This folder' : undefined}
      pattern=".*\S.*"
      spellcheck="false"
    />
  </Field>
</Dialog>

<style>
  .browser {
    display: grid;
    grid-template: auto 280px / 160px minmax(0, 1fr);
    gap: 4px 12px;
  }
  nav {
    grid-row: span 2;
    overflow-y: auto;
  }
  .path {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .entries {
    padding: 4px;
    overflow-y: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--field);
  }
  .entries p {
    margin-top: 120px;
    text-align: center;
  }
</style>
