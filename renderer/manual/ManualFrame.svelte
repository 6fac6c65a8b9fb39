<script lang="ts">
  import { Dialog } from 'bits-ui';
  import { manual } from './manual.svelte';
  import ManualView from './ManualView.svelte';
</script>

{#if manual.isDocked}
  <aside class="column" aria-label="Manual"><ManualView /></aside>
{:else}
  <Dialog.Root bind:open={manual.open}>
    <Dialog.Portal>
      <Dialog.Overlay class="scrim" />
      <Dialog.Content
        class="dialog column"
        style="width: 1180px; height: 92vh; overflow: hidden"
        aria-label="Manual"
        onOpenAutoFocus={(event) => event.preventDefault()}
      >
        <ManualView />
      </Dialog.Content>
    </Dialog.Portal>
  </Dialog.Root>
{/if}

<style>
  aside {
    flex: none;
    width: clamp(320px, 28vw, 620px);
    border-left: 1px solid var(--border);
    background: var(--panel);
  }
</style>
