<script lang="ts">
  import type { PublishState } from '../../engine/host/packages/api';
  import { counted, formatSize } from '../../engine/util/words';
  import Note from '../ui/Note.svelte';
  import { mod } from '../mod/open-mod.svelte';
  import Button from '../ui/Button.svelte';
  import Panel from '../ui/Panel.svelte';
  import FileDiff from './FileDiff.svelte';
  import { MANIFEST, publish } from './publish.svelte';

  const MAX_SHOWN = 200;

  let { state }: { state: PublishState } = $props();

  const { last, changes, leftOut, fileCount, size } = $derived(state);
</script>

<Panel title={last ? `Changes since ${last.version}` : 'The first package'}>
  {#if publish.nextVersion && !mod.readOnly}
    <div class="version">
      <Note kind="warning">
        The version has not gone up.
        {#snippet action()}
          <Button onclick={() => mod.editJson(MANIFEST, ['version'], publish.nextVersion)}>
            Make it {publish.nextVersion}
          </Button>
        {/snippet}
      </Note>
    </div>
  {/if}
  {#each changes.slice(0, MAX_SHOWN) as change (change)}<FileDiff {change} />{:else}<p>
      Nothing has changed.
    </p>{/each}
  {#if changes.length > MAX_SHOWN}<p>And {changes.length - MAX_SHOWN} more.</p>{/if}
  <p class="muted">
    {counted(fileCount, 'file')}, {formatSize(size)} before packing. Left out: {[
      ...leftOut.slice(0, 10),
      'hidden files',
    ].join(', ')}.
  </p>
</Panel>

<style>
  .version {
    margin-bottom: 6px;
  }
  .muted {
    margin-top: 8px;
    font-size: 12px;
    overflow-wrap: anywhere;
  }
</style>
