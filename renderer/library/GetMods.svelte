<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Globe from '@lucide/svelte/icons/globe';
  import semver from 'semver';
  import type { ModCard } from '../../engine/host/packages/api';
  import { isPackageName } from '../../engine/mod/package/paths';
  import { app } from '../shell/app.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { library } from './library.svelte';
  import ModBrowser from './ModBrowser.svelte';
  import Thumbnail from './Thumbnail.svelte';

  let typed = $state(library.lastAddress);
  const address = $derived(typed.includes('://') ? typed.trim() : `https://${typed.trim()}`);
  const canGo = $derived(typed.trim() !== '' && !library.task.busy);

  // Each is fetched once, when it is first shown. A mod is worth showing without its picture.
  const pictures: Record<string, Promise<Uint8Array | null>> = {};
  const pictureOf = (file: string): Promise<Uint8Array | null> =>
    (pictures[`${library.catalogue?.address} ${file}`] ??= app.host
      .catalogueThumbnail(file)
      .catch(() => null));

  function badge({ id, version }: ModCard): string | undefined {
    const installed = library.installed(id);
    return installed && (semver.gt(version, installed.version) ? 'Update' : 'Installed');
  }

  const installAddress = (): Promise<void> => library.install({ url: address });

  function enter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (canGo)
      void (isPackageName(address.replace(/[?#].*/, '')) ? installAddress() : library.browse(address));
  }
</script>

<div class="address">
  <input
    class="input"
    aria-label="Address"
    placeholder="The address of a catalogue, or of a .wsmod"
    spellcheck="false"
    bind:value={typed}
    onkeydown={enter}
  />
  <Button icon={Globe} disabled={!canGo} onclick={() => library.browse(address)}>Open catalogue</Button>
  <Button icon={Download} disabled={!canGo} onclick={installAddress}>Install package</Button>
</div>
{#if library.catalogue?.mods.length}
  <ModBrowser label={library.catalogue.name} mods={library.catalogue.mods} {badge}>
    {#snippet picture({ id, name, thumbnail })}
      {#await thumbnail ? pictureOf(thumbnail) : null}
        <Thumbnail {id} {name} />
      {:then png}
        <Thumbnail {id} {name} {png} />
      {/await}
    {/snippet}
    {#snippet actions(mod)}
      {#if badge(mod) === 'Installed'}
        <Button onclick={() => ((library.selected = mod.id), (library.tab = 'installed'))}>
          Show in Installed
        </Button>
      {:else}
        <Button
          variant="primary"
          icon={Download}
          disabled={library.task.busy}
          onclick={() => library.install({ id: mod.id })}
        >
          {badge(mod) ?? 'Install'}
        </Button>
      {/if}
    {/snippet}
  </ModBrowser>
{:else if library.catalogue}
  <EmptyState icon={Globe} title={library.catalogue.name} message="This catalogue lists no mods." />
{:else}
  <EmptyState
    icon={Globe}
    title="Open a catalogue"
    message="Anyone can put a catalogue of mods on a web host. Paste its address above. Waystead goes online only when you ask it to."
  />
{/if}

<style>
  .address {
    display: flex;
    gap: 8px;
  }
</style>
