<!-- Opens a line of a mod's file. Without children it is named after that. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { mod } from '../mod/open-mod.svelte';
  import { showError } from '../ui/toasts.svelte';

  let { place, children }: { place: { file: string; line: number }; children?: Snippet } = $props();

  const name = $derived(`${mod.label(place.file)}:${place.line}`);
</script>

<button type="button" class="link" title="Open {name}" onclick={() => mod.reveal(place).catch(showError)}>
  {#if children}{@render children()}{:else}{name}{/if}
</button>
