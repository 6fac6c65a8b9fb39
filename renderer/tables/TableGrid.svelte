<!-- A weight table as a grid: all loaded mods' cells merged, with edits going to the open mod. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Table2 from '@lucide/svelte/icons/table-2';
  import type { Snippet } from 'svelte';
  import type { ModFile } from '../mod/open-mod.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Toolbar from '../ui/Toolbar.svelte';
  import CellDetails from './CellDetails.svelte';
  import { Grid } from './grid.svelte';
  import GridTable from './GridTable.svelte';
  import { isMatrix } from './matrix-odds';
  import { ModTable } from './mod-table.svelte';

  interface Props {
    path: string;
    /** Told of the open mod's file after each edit. */
    onedit?: (file: ModFile) => void;
    /** At the start and the end of the toolbar. */
    lead?: Snippet;
    tail?: Snippet;
  }
  let { path, onedit, lead, tail }: Props = $props();

  const table = new ModTable(
    () => path,
    (file) => onedit?.(file),
  );
  const key = $derived(path.toLowerCase());
  // Each table starts with a selection of its own.
  const grid = $derived.by(() => {
    void key;
    return new Grid(table);
  });
  let view = $state<GridTable>();
  let newRow = $state<string>();

  const changes = $derived(
    table.sheet.rows.flatMap(({ cells }) => cells.filter(({ base }) => base !== undefined)).length,
  );

  function nameRow(press: KeyboardEvent): void {
    if (press.key !== 'Escape' && !(press.key === 'Enter' && grid.addRow(newRow ?? ''))) return;
    press.preventDefault();
    view?.focus();
  }

  function revertAll(): void {
    grid.revertAll();
    view?.focus();
  }

  export function showRow(name: string): void {
    const row = table.sheet.rows.findIndex((candidate) => candidate.name === name);
    if (row >= 0 && row !== grid.active.row) {
      grid.select({ row, column: grid.active.column });
      void view?.showReach();
    }
  }
</script>

<section class="column" aria-label="Table grid">
  <Toolbar label="Table">
    {@render lead?.()}
    {#if newRow === undefined}
      <IconButton
        label="Add a row"
        icon={Plus}
        disabled={table.readOnly || !!table.fault}
        onclick={() => (newRow = '')}
      />
    {:else}
      <input
        class="input"
        aria-label="Name of the new row"
        placeholder="NEW_ROW, then Enter"
        bind:value={newRow}
        {@attach (input) => input.focus()}
        onkeydown={nameRow}
        onblur={() => (newRow = undefined)}
      />
    {/if}
    {#if changes > 0}
      <span class="muted">{changes} changed</span>
      <Button variant="quiet" disabled={table.readOnly} onclick={revertAll}>Revert all</Button>
    {:else if table.sheet.overrides && !table.readOnly}
      <span class="hint muted truncate">Changes go into your mod.</span>
    {/if}
    <span class="spacer"></span>
    <span class="scale muted" aria-hidden="true">Low <i></i> High</span>
    {@render tail?.()}
  </Toolbar>
  {#if table.fault}
    <EmptyState icon={Table2} title="The grid cannot show this" message={table.fault} />
  {:else}
    {#key grid}<GridTable bind:this={view} {grid} label={path} hasOdds={isMatrix(path, table.sheet)} />{/key}
    <CellDetails {grid} onrevert={() => view?.focus()} />
  {/if}
</section>

<style>
  section {
    --heat-hue: 62 140 204;
    flex: 1;
    height: 100%;
    container-type: inline-size;
  }
  input {
    width: 170px;
  }
  .scale {
    display: flex;
    align-items: center;
    gap: 5px;
    margin-right: 6px;
    font-size: var(--text-small);
  }
  i {
    width: 44px;
    height: 10px;
    border-radius: 2px;
    background: linear-gradient(to right, rgb(var(--heat-hue) / 0.05), rgb(var(--heat-hue) / 0.55));
  }
  .hint {
    font-size: 12px;
  }
  @container (width < 700px) {
    .hint + .spacer + .scale {
      display: none;
    }
  }
  @container (width < 520px) {
    .scale {
      display: none;
    }
  }
</style>
