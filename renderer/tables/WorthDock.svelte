<!-- The tables of site worth, under the map that they colour. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { mod } from '../mod/open-mod.svelte';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { showError } from '../ui/toasts.svelte';
  import TableGrid from './TableGrid.svelte';
  import { worthDock } from './worth-dock.svelte';
  import { isWorthTable, WORTH_TABLES } from './worth-tables';

  const path = $derived(worthDock.path ?? WORTH_TABLES[0].value);
  const edited = $derived(mod.ownFiles.filter((file) => file.dirty && isWorthTable(file.path)));

  async function save(): Promise<void> {
    for (const file of edited) await mod.save(file);
  }
</script>

<div class="column">
  <TableGrid {path}>
    {#snippet lead()}
      <Choice
        label="Table of site worth"
        options={WORTH_TABLES}
        value={path}
        onchange={(chosen) => (worthDock.path = chosen)}
      />
    {/snippet}
    {#snippet tail()}
      <Button disabled={edited.length === 0} onclick={() => save().catch(showError)}>Save tables</Button>
      <IconButton label="Close the tables" icon={X} onclick={() => (worthDock.path = undefined)} />
    {/snippet}
  </TableGrid>
</div>

<style>
  div {
    flex: 0 0 44%;
    border-top: 1px solid var(--border);
  }
</style>
