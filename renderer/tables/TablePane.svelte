<!-- A table's grid beside its text. -->
<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import { Pane, PaneGroup } from 'paneforge';
  import { type Snippet, untrack } from 'svelte';
  import { readCsv } from '../../engine/mod/tables/csv-rows';
  import { attempt } from '../../engine/mod/faults';
  import { KEY_COLUMN } from '../../engine/mod/tables/table-file';
  import type { ModFile } from '../mod/open-mod.svelte';
  import { scripts } from '../scripts/scripts.svelte';
  import { commands } from '../shell/commands.svelte';
  import CommandButton from '../shell/CommandButton.svelte';
  import { paneSizes } from '../shell/pane-sizes';
  import Splitter from '../ui/Splitter.svelte';
  import Toolbar from '../ui/Toolbar.svelte';
  import TableGrid from './TableGrid.svelte';
  import TableViewChoice from './TableViewChoice.svelte';
  import { tableCommands, tableView } from './table-commands';
  import { isWorthTable } from './worth-tables';

  /** Any narrower, and the text goes under the grid. */
  const SIDE_BY_SIDE_WIDTH = 820;

  let { file, children }: { file: ModFile; children: Snippet } = $props();

  let width = $state(0);
  let grid = $state<TableGrid>();
  const path = $derived(file.path.toLowerCase());
  const view = $derived(scripts.comparing ? 'text' : tableView());
  const direction = $derived(width < SIDE_BY_SIDE_WIDTH ? 'vertical' : 'horizontal');

  $effect(() => commands.register(...tableCommands(() => path)));

  // A link to a line, and the text's cursor, lead to the row.
  $effect(() => {
    const [{ line }, shown] = [scripts, grid, path];
    untrack(() => {
      const rows = attempt(
        () => undefined,
        () => readCsv(file.file, file.bytes, KEY_COLUMN).rows,
      );
      const name = rows?.find((row) => row.line === line)?.values[0];
      if (name) shown?.showRow(name.toUpperCase());
    });
  });
</script>

<div class="column {view}" bind:clientWidth={width}>
  {#if view === 'text' && !scripts.comparing}
    <Toolbar label="Table"><span class="spacer"></span><TableViewChoice /></Toolbar>
  {/if}
  {#if width > 0}
    <PaneGroup {direction} autoSaveId="table" storage={paneSizes}>
      <Pane defaultSize={64} minSize={20} class="column grid-pane">
        <TableGrid
          bind:this={grid}
          path={file.path}
          onedit={(own) => scripts.open(own, { keepsFocus: true })}
        >
          {#snippet tail()}
            {#if isWorthTable(path)}<CommandButton id="tables.onMap" icon={Flame}>
                Beside the map
              </CommandButton>{/if}
            <TableViewChoice />
          {/snippet}
        </TableGrid>
      </Pane>
      <Splitter />
      <Pane minSize={15} class="column text-pane">{@render children()}</Pane>
    </PaneGroup>
  {/if}
</div>

<style>
  div {
    flex: 1;
  }
  .text :global(:is(.grid-pane, .splitter)),
  .grid :global(:is(.text-pane, .splitter)) {
    display: none;
  }
</style>
