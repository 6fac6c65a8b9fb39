<!-- The editor or preview that suits a file. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import { isTableFile } from '../../engine/mod/file-kinds';
  import type { ModFile } from '../mod/open-mod.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { messageOf } from '../ui/toasts.svelte';
  import { comparedText } from './files/file-actions';
  import FilePreview from './FilePreview.svelte';
  import { scripts } from './scripts.svelte';

  let { file }: { file: ModFile } = $props();

  const against = $derived(scripts.comparing ? comparedText(file) : undefined);
  $effect(() => {
    if (against === undefined) scripts.comparing = false;
  });
</script>

{#if file.isText}
  {#await Promise.all([import('./CodeEditor.svelte'), import('../tables/TablePane.svelte')])}
    <p class="muted">Loading the editor…</p>
  {:then [{ default: CodeEditor }, { default: TablePane }]}
    {#snippet text()}{#key against}<CodeEditor {file} {against} />{/key}{/snippet}
    {#if isTableFile(file.path)}<TablePane {file}>{@render text()}</TablePane>{:else}{@render text()}{/if}
  {:catch error}
    <EmptyState icon={CircleAlert} title="The editor could not be opened" message={messageOf(error)} />
  {/await}
{:else}
  {#key file}<FilePreview {file} />{/key}
{/if}

<style>
  p {
    margin: auto;
  }
</style>
