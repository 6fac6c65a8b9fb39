<script lang="ts">
  import { shortcutLabel } from './shortcut';

  let { shortcut }: { shortcut: string | undefined } = $props();
</script>

{#if shortcut}<kbd>{shortcutLabel(shortcut)}</kbd>{/if}

<style>
  kbd {
    flex: none;
    padding: 1px 5px;
    border-radius: 4px;
    background: var(--hover);
    color: var(--text-muted);
    font: var(--text-small) / 1.4 var(--font);
  }
</style>
