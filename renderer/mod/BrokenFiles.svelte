<!-- Says why a workspace of forms lacks entries. -->
<script lang="ts">
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Button from '../ui/Button.svelte';
  import Strip from '../ui/Strip.svelte';
  import { mod } from './open-mod.svelte';

  let { files }: { files: readonly { path: string }[] } = $props();
</script>

{#each files as { path } (path)}
  <Strip icon={CircleX} kind="danger">
    {path} is not valid JSON, so its entries are missing here.
    {#snippet actions()}<Button onclick={() => mod.reveal({ file: path })}>Open it</Button>{/snippet}
  </Strip>
{/each}
