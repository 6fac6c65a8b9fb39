<script lang="ts">
  import { isRule, tableReaders } from '../../../engine/lab/tournament/ai-files';
  import { type CellName, labelOf, tunableCells } from '../../../engine/lab/tuning/cells';
  import { mod } from '../../mod/open-mod.svelte';
  import Button from '../../ui/Button.svelte';
  import Select from '../../ui/Select.svelte';
  import Card from '../Card.svelte';
  import { tuner } from './tuner.svelte';

  let asked = $state(tuner.cells.at(0)?.table ?? '');
  const readersOf = $derived(tableReaders(mod.draft));
  const tables = $derived(
    Object.keys(mod.draft.tables)
      .filter((path) => readersOf(path).length > 0 || (tuner.goal === 'balance' && isRule(mod.draft, path)))
      .sort(),
  );
  const isOwn = (path: string): boolean => mod.own(`${path}.csv`) !== undefined;
  const table = $derived(tables.includes(asked) ? asked : (tables.find(isOwn) ?? tables[0]));
  const cells = $derived(tunableCells(mod.draft, table));

  const isSame =
    (one: CellName) =>
    (other: CellName): boolean =>
      one.table === other.table && labelOf(one) === labelOf(other);

  function choose(cell: CellName, isChosen: boolean): void {
    const others = tuner.cells.filter((other) => !isSame(cell)(other));
    tuner.cells = isChosen ? [...others, cell] : others;
  }

  function labelOfTable(path: string): string {
    const count = tuner.cells.filter((cell) => cell.table === path).length;
    return `${path}.csv${count > 0 ? ` (${count})` : ''}`;
  }
</script>

<Card title="Cells: {tuner.cells.length} chosen">
  {#snippet actions()}
    <div class="tools">
      <Button variant="quiet" disabled={tuner.cells.length === 0} onclick={() => (tuner.cells = [])}>
        Clear
      </Button>
      <Select
        label="Table"
        options={tables.map((value) => ({ value, label: labelOfTable(value) }))}
        value={table}
        onchange={(value) => (asked = value)}
      />
    </div>
  {/snippet}
  <table class="table">
    <thead><tr><th>Cell</th><th>Now</th><th>Range</th></tr></thead>
    <tbody>
      {#each cells as cell (`${table} ${labelOf(cell)}`)}
        <tr>
          <th scope="row">
            <label>
              <input
                type="checkbox"
                checked={tuner.cells.some(isSame(cell))}
                onchange={({ currentTarget }) => choose(cell, currentTarget.checked)}
              />
              <span class="column">
                <code>{labelOf(cell)}</code><small class="muted">{cell.description}</small>
              </span>
            </label>
          </th>
          <td>{cell.value}</td>
          <td class="muted">{cell.min} to {cell.max}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</Card>

<style>
  .tools {
    display: grid;
    grid-template-columns: auto 240px;
    gap: 6px;
  }
  label {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 2px 0;
    cursor: pointer;
  }
  input {
    flex: none;
    margin: 0;
  }
  code {
    font: 12px var(--font-code);
  }
  td {
    white-space: nowrap;
  }
</style>
