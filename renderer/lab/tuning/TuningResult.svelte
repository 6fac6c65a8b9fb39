<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { labelOf } from '../../../engine/lab/tuning/cells';
  import type { Tuning } from '../../../engine/lab/tuning/tune';
  import { mod } from '../../mod/open-mod.svelte';
  import Button from '../../ui/Button.svelte';
  import { showError } from '../../ui/toasts.svelte';
  import Card from '../Card.svelte';
  import { tuner } from './tuner.svelte';

  let { result }: { result: Tuning } = $props();

  const isApplied = $derived(
    result.changes.every(
      ({ table, row, column, to }) => mod.draft.tables[table]?.[row]?.cells[column] === to,
    ),
  );
</script>

<Card title="Result" tone={result.confirmed ? 'good' : 'open'}>
  <p role="status">{result.sentence}</p>
  {#if result.changes.length > 0}
    <table class="table">
      <thead><tr><th>Table</th><th>Cell</th><th>From</th><th>To</th></tr></thead>
      <tbody>
        {#each result.changes as change, index (index)}
          <tr>
            <td class="muted">{change.table}.csv</td>
            <th scope="row">{labelOf(change)}</th>
            <td><del>{change.from}</del></td>
            <td><ins>{change.to}</ins></td>
          </tr>
        {/each}
      </tbody>
    </table>
    <div>
      <Button
        variant={result.confirmed ? 'primary' : 'normal'}
        icon={Check}
        disabled={isApplied || mod.readOnly}
        onclick={() => tuner.apply(result).catch(showError)}
      >
        {isApplied ? 'Applied' : 'Apply'} to {mod.name}
      </Button>
    </div>
  {/if}
</Card>
