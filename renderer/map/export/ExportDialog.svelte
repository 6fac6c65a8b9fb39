<!-- The File menu's export commands. Each shows what the file cannot hold before it asks where to write. -->
<script lang="ts">
  import { app } from '../../shell/app.svelte';
  import { commands } from '../../shell/commands.svelte';
  import { pickMapToSave, splitPath } from '../../shell/pick-file.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { showError, toasts } from '../../ui/toasts.svelte';
  import type { ExportPlan } from '../../../engine/host/api';
  import type { MapDocument } from '../map-document.svelte';
  import { openMap } from '../open-map.svelte';
  import { waits } from '../../ui/waits.svelte';

  const TARGETS = [
    { ending: '.wmf', title: 'Export for Widelands' },
    { ending: '.swd', title: 'Export for Settlers II' },
    { ending: '.png', title: 'Export a picture' },
  ];

  let pending = $state.raw<(ExportPlan & { title: string; ending: string; document: MapDocument }) | null>(
    null,
  );

  async function plan(target: (typeof TARGETS)[number], document: MapDocument): Promise<void> {
    const planned = await waits.reading('Checking what the file can hold', () =>
      document.handOver((map) => app.host.planExport(document.name, target.ending, map)),
    );
    if (planned) pending = { ...target, ...planned, document };
  }

  async function write(): Promise<void> {
    const { suggestedPath, ending, document } = pending!;
    pending = null;
    const path = await pickMapToSave(suggestedPath);
    if (path === null) return;
    const written = await document.writeWith(`Exporting ${splitPath(path).file}`, (map, ticket) =>
      app.host.exportMap(path, ending, map, ticket),
    );
    if (written) toasts.show(`Exported ${splitPath(written).file}`);
  }

  $effect(() =>
    commands.register(
      ...TARGETS.map((target) => ({
        id: `map.export${target.ending}`,
        title: `${target.title} (${target.ending})…`,
        menu: 'File' as const,
        group: 2,
        enabled: () => openMap.document !== null,
        run: () => plan(target, openMap.document!),
      })),
    ),
  );
</script>

{#if pending}
  <Dialog
    bind:open={() => true, () => (pending = null)}
    title={pending.title}
    width={540}
    verb="Export…"
    onsubmit={() => write().catch(showError)}
  >
    {#if pending.losses.length > 0}
      <p>The exported file will differ from your map, which stays as it is.</p>
      <ul aria-label="Losses">
        {#each pending.losses as loss (loss)}<li>{loss}</li>{/each}
      </ul>
    {:else}
      <p>Nothing is lost: the file holds the whole map.</p>
    {/if}
  </Dialog>
{/if}

<style>
  ul {
    display: grid;
    gap: 8px;
    user-select: text;
  }
  li {
    padding-left: 10px;
    border-left: 2px solid var(--warning);
    overflow-wrap: anywhere;
  }
</style>
