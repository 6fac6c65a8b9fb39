<!-- Under a decision matrix: what the ticked states come to. -->
<script lang="ts">
  import { percent } from '../../engine/util/words';
  import { oddsOf } from './matrix-odds';
  import { holdsNumbers, type Sheet } from './sheet';

  let { sheet, states }: { sheet: Sheet; states: ReadonlySet<string> } = $props();

  const results = $derived(oddsOf(sheet, states));
  const isIdle = $derived(results.every(({ odds }) => odds === 0));
  const remark = $derived(
    states.size === 0 ? 'Tick the states that apply.' : isIdle ? 'All are 0, so it does nothing.' : '',
  );
</script>

<tfoot>
  <tr aria-label="Odds">
    <th scope="row">Odds<small class="muted">Highest weight</small></th>
    {#each sheet.columns.slice(1) as column, at (column)}
      {const { weight, odds } = $derived(results[at + 1])}
      {#if holdsNumbers(column)}
        <td aria-label="{column}: {percent(odds)}" style:--odds={odds} class={{ none: odds === 0 }}>
          {percent(odds)}<small class="muted">{weight}</small>
        </td>
      {:else}
        <td class="remark muted">{remark || 'Each action’s share of the highest weights.'}</td>
      {/if}
    {/each}
  </tr>
</tfoot>

<style>
  th,
  td {
    position: sticky;
    bottom: 0;
    z-index: 2;
    height: 46px;
    padding: 0 8px 4px;
    border-top: 1px solid var(--border-strong);
    border-bottom: 1px solid var(--border);
    background: var(--panel);
    font-weight: 600;
    text-align: right;
  }
  td:not(.remark) {
    background:
      linear-gradient(var(--accent), var(--accent)) right bottom / calc(var(--odds) * 100%) 4px no-repeat,
      var(--panel);
  }
  th,
  .remark {
    text-align: left;
  }
  .remark {
    max-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .none,
  .remark,
  small {
    font-weight: 400;
  }
  small {
    display: block;
    font-size: var(--text-small);
  }
</style>
