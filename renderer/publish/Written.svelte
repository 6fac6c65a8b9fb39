<script lang="ts">
  import type { PackResult } from '../../engine/host/packages/api';
  import { formatSize } from '../../engine/util/words';
  import Note from '../ui/Note.svelte';
  import { app } from '../shell/app.svelte';
  import { splitPath } from '../shell/pick-file.svelte';
  import Button from '../ui/Button.svelte';
  import { showError, toasts } from '../ui/toasts.svelte';
  import { publish } from './publish.svelte';

  let { written }: { written: NonNullable<PackResult['written']> } = $props();

  const { folder = '', file } = $derived(splitPath(written.file));

  async function index(): Promise<void> {
    const warnings = await publish.task.run('Writing the catalogue', () => app.host.indexPackages(folder));
    if (!warnings) return;
    for (const warning of warnings) toasts.show(warning, 'warning');
    toasts.show('Wrote the catalogue. Put its folder on any web host.');
  }
</script>

<Note kind="good">
  Wrote <b>{file}</b>, <span style:white-space="nowrap">{formatSize(written.size)}</span><br />
  <small class="muted" title="SHA-256 {written.sha256}">{folder}</small>
  {#snippet action()}
    <!-- Any other folder may hold more than packages. -->
    {#if folder.startsWith(app.launch.home)}<Button onclick={() => index().catch(showError)}>
        Write catalogue
      </Button>{/if}
  {/snippet}
</Note>
