<!-- The cells of a table. Only the rows in view are made, and the table itself holds the focus. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { TEXT_COLUMN } from '../../engine/mod/tables/table-file';
  import { pressInCell, pressInGrid } from './grid-keys';
  import type { Grid } from './grid.svelte';
  import GridCell from './GridCell.svelte';
  import OddsRows from './OddsRows.svelte';
  import { isInBlock } from './selection';
  import { isLimit } from './sheet';
  import { copyBlock } from './sheet-edits';

  const ROW_HEIGHT = 26;
  const SPARE_ROWS = 30;

  let { grid, label, hasOdds }: { grid: Grid; label: string; hasOdds: boolean } = $props();

  const id = $props.id();
  let table: HTMLTableElement;
  let scroller: HTMLDivElement;
  let scrolled = $state(0);
  let height = $state(0);
  const ticked = new SvelteSet<string>();

  const { sheet } = $derived(grid.source);
  const { active, block } = $derived(grid);
  const first = $derived(Math.max(0, Math.floor(scrolled / ROW_HEIGHT) - SPARE_ROWS));
  const shown = $derived(sheet.rows.slice(first, first + Math.ceil(height / ROW_HEIGHT) + 2 * SPARE_ROWS));
  const below = $derived(Math.max(0, sheet.rows.length - first - shown.length));
  const cellId = (row: number, column: number): string => `${id}-${row}-${column}`;

  export function focus(): void {
    table.focus();
    void showReach();
  }

  function toggle(state: string): void {
    if (!ticked.delete(state)) ticked.add(state);
  }

  export async function showReach(): Promise<void> {
    const { row, column } = grid.reach;
    if (row < first || row >= first + shown.length) scrolled = scroller.scrollTop = row * ROW_HEIGHT;
    await tick();
    document.getElementById(cellId(row, column))?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  function onkeydown(press: KeyboardEvent): void {
    if (press.isComposing) return;
    const state = sheet.rows.at(active.row)?.name;
    if (grid.typed === undefined && press.key === ' ' && hasOdds && state) toggle(state);
    else if (!(grid.typed === undefined ? pressInGrid : pressInCell)(grid, press)) return;
    press.preventDefault();
    if (grid.typed === undefined) focus();
  }

  function onpointer(event: PointerEvent, row: number, column: number): void {
    const isDrag = event.type === 'pointerenter';
    if (
      event.buttons !== 1 ||
      (event.target as Element).matches('input') ||
      (isDrag && document.activeElement !== table)
    )
      return;
    if (grid.endTyping()) grid.select({ row, column }, event.shiftKey || isDrag);
  }

  function onclipboard(event: ClipboardEvent): void {
    if (document.activeElement !== table || !event.clipboardData) return;
    event.preventDefault();
    if (event.type === 'paste') grid.paste(event.clipboardData.getData('text/plain'));
    else event.clipboardData.setData('text/plain', copyBlock(sheet, block));
    if (event.type === 'cut') grid.clear();
  }
</script>

<svelte:document oncopy={onclipboard} oncut={onclipboard} onpaste={onclipboard} />

<div bind:this={scroller} bind:clientHeight={height} onscroll={() => (scrolled = scroller.scrollTop)}>
  <table
    bind:this={table}
    class="numeric"
    role="grid"
    tabindex="0"
    aria-label={label}
    aria-multiselectable="true"
    aria-readonly={grid.source.readOnly}
    aria-rowcount={sheet.rows.length + 1 + Number(hasOdds)}
    aria-activedescendant={sheet.rows.length > 0 ? cellId(active.row, active.column) : undefined}
    style:--row="{ROW_HEIGHT}px"
    {onkeydown}
  >
    <thead>
      <tr aria-rowindex={1}>
        {#each sheet.columns as column, at (column)}
          <th scope="col" class={{ name: at === 0, text: column === TEXT_COLUMN }}>{column}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#if first > 0}<tr aria-hidden="true" style:height="{first * ROW_HEIGHT}px"></tr>{/if}
      {#each shown as { name, cells }, offset (name)}
        {const row = $derived(first + offset)}
        <tr aria-rowindex={row + 2} class={{ ticked: hasOdds && ticked.has(name) }}>
          {#each cells as cell, column (column)}
            {const heading = $derived(sheet.columns[column])}
            {const isActive = $derived(row === active.row && column === active.column)}
            <td
              id={cellId(row, column)}
              role={column === 0 ? 'rowheader' : 'gridcell'}
              aria-selected={isInBlock(block, row, column)}
              data-cell="{name} {heading}"
              class={{
                active: isActive,
                name: column === 0,
                text: heading === TEXT_COLUMN,
                limit: isLimit(heading),
                changed: cell.base !== undefined,
                fault: cell.fault,
              }}
              style:--heat={cell.heat}
              onpointerdown={(event) => onpointer(event, row, column)}
              onpointerenter={(event) => onpointer(event, row, column)}
              ondblclick={() => grid.typed ?? grid.beginTyping()}
            >
              {#if column === 0 && hasOdds}
                <input
                  type="checkbox"
                  tabindex="-1"
                  aria-label="{name} applies"
                  checked={ticked.has(name)}
                  onchange={() => toggle(name)}
                  onfocus={() => table.focus()}
                />
              {/if}
              <GridCell {grid} {cell} {isActive} label="{name}, {heading}" />
            </td>
          {/each}
        </tr>
      {/each}
      {#if below > 0}<tr aria-hidden="true" style:height="{below * ROW_HEIGHT}px"></tr>{/if}
    </tbody>
    {#if hasOdds}<OddsRows {sheet} states={ticked} />{/if}
  </table>
</div>

<style>
  div {
    flex: 1;
    min-height: 0;
    overflow: auto;
    background: var(--editor);
    scroll-padding: 28px 0 48px;
  }
  table {
    min-width: 100%;
    border-spacing: 0;
    outline: none;
    font-size: 12.5px;
    white-space: nowrap;
  }
  th,
  td {
    width: 1px;
    min-width: 54px;
    height: var(--row);
    padding: 0 8px;
    border: solid var(--border);
    border-width: 0 1px 1px 0;
    text-align: right;
  }
  th {
    position: sticky;
    top: 0;
    z-index: 2;
    background: var(--panel);
    color: var(--text-muted);
    font-weight: 600;
  }
  td {
    position: relative;
    /* One hue that only deepens reads the same under every kind of colour blindness. */
    background: rgb(var(--heat-hue) / calc(var(--heat, -0.1) * 0.5 + 0.05));
    cursor: cell;
  }
  .name,
  .text {
    text-align: left;
  }
  td.name {
    font: 11.5px var(--font-code);
  }
  .text {
    width: 100%;
    min-width: 150px;
    max-width: 0;
    overflow: hidden;
    border-right: 0;
    text-overflow: ellipsis;
  }
  td:is(.text, .limit) {
    color: var(--text-muted);
  }
  td.changed,
  .ticked .name {
    color: var(--text);
    font-weight: 700;
  }
  .changed::before {
    position: absolute;
    top: 0;
    left: 0;
    border: 4px solid;
    border-color: var(--accent) transparent transparent var(--accent);
    content: '';
  }
  td.fault {
    background: var(--danger-soft);
    color: var(--danger);
  }
  td :global(svg) {
    vertical-align: -2px;
  }
  table:focus-within td[aria-selected='true']:not(.active) {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .active {
    box-shadow: inset 0 0 0 1px var(--border-strong);
  }
  table:focus-within .active {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  input {
    margin: 0 2px 0 0;
    vertical-align: -2px;
  }
</style>
