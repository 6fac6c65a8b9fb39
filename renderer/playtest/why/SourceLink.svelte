<!-- Opens the table row or script line behind something. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Place } from '../../../engine/mod/content';
  import { mod } from '../../mod/open-mod.svelte';
  import { showError } from '../../ui/toasts.svelte';

  let { place, children }: { place: Place; children?: Snippet } = $props();

  const name = $derived(`${place.file.split(/[\\/]/).at(-1)}:${place.line}`);
</script>

<button class="link" title="Open {name}" onclick={() => mod.reveal(place).catch(showError)}>
  {#if children}{@render children()}{:else}{name}{/if}
</button>
