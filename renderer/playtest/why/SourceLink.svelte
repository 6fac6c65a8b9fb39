<!-- Opens the table row or script line behind something. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Place } from '../../../engine/mod/content';
  import type { ModFile } from '../../mod/mod-file.svelte';
  import { mod } from '../../mod/open-mod.svelte';
  import { showError } from '../../ui/toasts.svelte';

  let { place, children }: { place: Place; children?: Snippet } = $props();

  const name = $derived(`${place.file.split(/[\\/]/).at(-1)}:${place.line}`);

  /** A saved game has copies of its mods, for which today's files stand in. */
  function open(): Promise<void> {
    const isNamesake = ({ modId, path }: ModFile): boolean => place.file.endsWith(`/${modId}/${path}`);
    const file = mod.fileAt(place.file) ?? mod.files.find(isNamesake);
    return mod.reveal({ file: file?.file ?? place.file, line: place.line });
  }
</script>

<button class="link" title="Open {name}" onclick={() => open().catch(showError)}>
  {#if children}{@render children()}{:else}{name}{/if}
</button>
