<script lang="ts">
  import Wand from '@lucide/svelte/icons/wand-sparkles';
  import type { DependencyRow } from '../../engine/mod/package/used-mods';
  import { mod } from '../mod/open-mod.svelte';
  import PlaceLink from '../problems/PlaceLink.svelte';
  import Button from '../ui/Button.svelte';
  import Panel from '../ui/Panel.svelte';
  import { publish } from './publish.svelte';

  const STATES: Record<DependencyRow['state'], { text: string; color: string; detail?: string }> = {
    right: { text: 'Used', color: 'good' },
    indirect: { text: 'Comes with another', color: 'text-muted' },
    missing: { text: 'Used, but not listed', color: 'danger' },
    unused: {
      text: 'Listed, but not used',
      color: 'warning',
      detail:
        'Nothing here names or changes it, yet players have to have it. Keep it only if you want its own changes in your games.',
    },
    outdated: { text: 'Another version is here', color: 'danger' },
    absent: {
      text: 'Not installed',
      color: 'danger',
      detail: 'Install it in the mod library, so that your mod can load.',
    },
  };

  const wrong = $derived(publish.dependencies.filter(({ declared, wanted }) => declared !== wanted));
  const stateOf = ({ state, use }: DependencyRow): (typeof STATES)['right'] =>
    state === 'missing' && !use?.isCertain ? { text: 'Probably used', color: 'warning' } : STATES[state];
</script>

<Panel title="Dependencies">
  {#snippet actions()}
    {#if wrong.length > 0 && !mod.readOnly}
      <Button variant="quiet" icon={Wand} onclick={() => publish.setDependencies(wrong)}>
        List just what is used
      </Button>
    {/if}
  {/snippet}
  {#each publish.dependencies as row (row.id)}
    {const { text, color, detail } = $derived(stateOf(row))}
    {const reasons = $derived(row.use?.reasons ?? [])}
    {const count = $derived(row.use?.count ?? 0)}
    <details>
      <summary>
        <b>{row.use?.name ?? row.id}</b>
        <span class="muted">{row.declared === '*' ? 'any version' : row.declared}</span>
        <span class="state" style:color="var(--{color})">{text}</span>
      </summary>
      <ul>
        {#if detail}<li class="muted">{detail}</li>{/if}
        {#each reasons as { why, path, line } (why)}<li>
            {why}
            <PlaceLink place={{ file: `${mod.root}/${path}`, line }} />
          </li>{/each}
        {#if count > reasons.length}<li class="muted">And {count - reasons.length} more.</li>{/if}
        {#if wrong.includes(row) && !mod.readOnly}
          <li>
            <Button onclick={() => publish.setDependencies([row])}>
              {row.wanted ? `List ${row.id} ${row.wanted}` : `Take ${row.id} off the list`}
            </Button>
          </li>
        {/if}
      </ul>
    </details>
  {:else}
    <p class="muted">
      {publish.state
        ? 'It needs no other mod.'
        : publish.fault
          ? 'They show once the mod loads.'
          : 'Reading the mod…'}
    </p>
  {/each}
</Panel>

<style>
  summary {
    padding: 4px;
    border-radius: var(--radius);
    cursor: pointer;
  }
  summary:hover {
    background: var(--hover);
  }
  b {
    font-weight: 600;
  }
  .state {
    float: right;
    font-size: 12px;
  }
  ul {
    display: grid;
    gap: 3px;
    max-height: 180px;
    margin: 2px 0 8px 18px;
    overflow-y: auto;
    font-size: 12px;
    overflow-wrap: anywhere;
  }
</style>
