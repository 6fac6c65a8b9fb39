<!-- Under the grid: what the active cell is for, its range, and how it differs from the base. -->
<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { capitalized } from '../../engine/util/words';
  import Button from '../ui/Button.svelte';
  import type { Grid } from './grid.svelte';
  import { blockBetween } from './selection';

  let { grid, onrevert }: { grid: Grid; onrevert: () => void } = $props();

  const { sheet, readOnly } = $derived(grid.source);
  const row = $derived(sheet.rows.at(grid.active.row));
  const cell = $derived(row?.cells[grid.active.column]);
  const range = $derived(
    [row?.min === undefined ? [] : `from ${row.min}`, row?.max === undefined ? [] : `up to ${row.max}`]
      .flat()
      .join(' '),
  );
  const fault = $derived(grid.refusal || (cell?.fault && `${capitalized(cell.fault)}.`));

  function revert(): void {
    grid.clear(blockBetween(grid.active, grid.active));
    onrevert();
  }
</script>

<footer>
  <div role="status">
    {#if row}
      <p>
        <code>{row.name}</code>
        {#if range}<span class="muted numeric">{range}</span>{/if}
      </p>
    {/if}
    {#if fault}<p class="fault">{fault}</p>{:else}<p>{row?.description}</p>{/if}
    {#each sheet.notes as note (note)}<p class="muted">{note.replaceAll('`', '')}</p>{/each}
  </div>
  {#if cell?.base !== undefined && !readOnly}
    <Button icon={Undo2} onclick={revert}>
      {cell.base && cell.value !== undefined ? `Revert to ${cell.base}` : 'Revert'}
    </Button>
  {/if}
</footer>

<style>
  footer {
    display: flex;
    flex: none;
    align-items: center;
    gap: 10px;
    min-height: 48px;
    padding: 5px 10px;
    border-top: 1px solid var(--border);
    background: var(--panel);
    font-size: 12px;
  }
  div {
    flex: 1;
    max-height: 96px;
    overflow-y: auto;
    user-select: text;
  }
  code {
    margin-right: 6px;
    font: 600 11.5px var(--font-code);
  }
  .fault {
    color: var(--danger);
  }
</style>
