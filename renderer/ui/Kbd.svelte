<script lang="ts">
  import { shortcutLabel } from './shortcut';

  let { shortcut }: { shortcut: string } = $props();
</script>

<kbd>{shortcutLabel(shortcut)}</kbd>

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
