<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import type { Plan } from '../../../engine/mod/production/calculate';
  import type { Amount, Rules } from '../../../engine/mod/rule-types';
  import { sumOf } from '../../../engine/util/numbers';
  import { counted, percent } from '../../../engine/util/words';
  import { inWords } from '../../ui/forms/form';
  import OptionIcon from '../../ui/forms/OptionIcon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { pictureOf } from '../options.svelte';
  import { production } from './graph-state.svelte';

  let { rules, plan }: { rules: Rules; plan: Plan } = $props();

  const figure = (value: number): string =>
    value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 1 : 0 });
  const total = (list: { count: number }[]): number => sumOf(list.map(({ count }) => count));
</script>

{#snippet amounts(title: string, list: Amount[])}
  {#if list.length > 0}
    <h3>{title}</h3>
    <ul class="amounts" aria-label={title}>
      {#each list as { good, count } (good)}
        {const { id, name, worker } = $derived(rules.goods[good])}
        <li title={name}>
          <OptionIcon option={pictureOf({ section: worker ? 'workers' : 'wares', id })} size={18} />
          <b class="numeric">{figure(count)}</b> <span class="truncate">{name}</span>
        </li>
      {/each}
    </ul>
  {/if}
{/snippet}

<h3>
  Takes {counted(total(plan.buildings), 'building')}
  <small class="muted">busy</small>
</h3>
<ul aria-label="Buildings it takes">
  {#each plan.buildings as { type: { entry }, load, count } (entry.id)}
    <li class="building">
      <button
        class="row"
        title="{load.toFixed(2)} would work all the time"
        onclick={() => (production.picked = `buildings/${entry.id}`)}
      >
        <b class="numeric">{count}</b>
        <OptionIcon option={pictureOf({ section: 'buildings', id: entry.id })} size={22} />
        <span class="grow truncate">{entry.name}</span>
        <span class="muted numeric">{percent(load / count)}</span>
      </button>
      <IconButton
        label="Do without {entry.name}"
        icon={Ban}
        side="left"
        onclick={() => production.without.add(entry.id)}
      />
    </li>
  {/each}
</ul>
{#if plan.births.perHour > plan.births.most}
  <p role="alert">
    It needs {figure(plan.births.perHour)} settlers an hour, but at most {figure(plan.births.most)} are born.
  </p>
{/if}
{@render amounts(`Crew of ${figure(total(plan.crew))}`, plan.crew)}
{@render amounts('Cost to build', plan.cost)}
{#if plan.gathered.length > 0}
  <h3>From the map, an hour</h3>
  <ul class="amounts" aria-label="From the map">
    {#each plan.gathered as { work, perHour }, index (index)}
      <li>
        <b class="numeric">{figure(perHour)}</b>
        <span class="truncate">{rules.content.resources[work.resource]?.name ?? inWords(work.sought)}</span>
      </li>
    {/each}
  </ul>
{/if}
{@render amounts('Made along the way, an hour', plan.made)}
<p class="muted">Buildings are taken at full pace. Waiting for carriers is left out, and walks are a mean.</p>

<style>
  h3 {
    display: flex;
    justify-content: space-between;
    margin: 10px 0 3px;
    padding: 8px 26px 0 0;
    border-top: 1px solid var(--border);
    font-size: 12px;
    font-weight: 600;
  }
  small {
    font-weight: 400;
  }
  li {
    display: flex;
    align-items: center;
    gap: 4px;
    min-width: 0;
  }
  .building {
    gap: 0;
    --control: 24px;
  }
  .building > :global(:last-child) {
    opacity: 0;
  }
  .building:is(:hover, :focus-within) > :global(:last-child) {
    opacity: 1;
  }
  .row {
    gap: 6px;
    min-width: 0;
    min-height: 24px;
    padding: 0 2px;
  }
  .row b {
    min-width: 14px;
    text-align: right;
  }
  .amounts {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(118px, 1fr));
    gap: 2px 8px;
    font-size: 12px;
  }
  p {
    margin-top: 12px;
    font-size: var(--text-small);
  }
</style>
