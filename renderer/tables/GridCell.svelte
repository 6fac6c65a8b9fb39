<!-- What is inside a cell of numbers or text. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { untrack } from 'svelte';
  import type { Grid } from './grid.svelte';
  import type { Cell } from './sheet';

  interface Props {
    grid: Grid;
    cell: Cell;
    label: string;
    isActive: boolean;
  }
  let { grid, cell, label, isActive }: Props = $props();

  function takeFocus(input: HTMLInputElement): void {
    input.focus();
    if (untrack(() => grid.typed === cell.text)) input.select();
  }
</script>

{#if isActive && grid.typed !== undefined}
  <input
    aria-label={label}
    aria-invalid={grid.refusal !== ''}
    spellcheck="false"
    bind:value={grid.typed}
    {@attach takeFocus}
    onblur={() => grid.endTyping() || (grid.typed = undefined)}
  />
{/if}
{#if cell.fault}<TriangleAlert size={13} aria-label={cell.fault} role="img" />{/if}
{#if cell.base && cell.value !== undefined}<s aria-hidden="true">{cell.base}</s>{/if}
{cell.text}

<style>
  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    padding: 0 7px;
    border: 0;
    outline-offset: -2px;
    background: var(--field);
    color: var(--text);
    font: inherit;
    text-align: inherit;
  }
  input[aria-invalid='true'] {
    outline-color: var(--danger);
  }
  s {
    margin-right: 4px;
    font-size: 10.5px;
    font-weight: 400;
  }
</style>
