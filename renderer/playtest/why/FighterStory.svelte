<!-- A creature's or soldier's decision matrix, and how its latest turn went. -->
<script lang="ts">
  import type { FighterDetails } from '../../../engine/lab/inspect/fighter';
  import { NONE } from '../../../engine/map/lattice';
  import { percent } from '../../../engine/util/words';
  import PlaceLink from '../../problems/PlaceLink.svelte';
  import { CHART_COLORS } from '../../ui/chart-types';
  import { iconOf } from '../../viewport/icons';
  import { clockText } from '../format';
  import type { Game } from '../game.svelte';
  import { spelledOut } from './wording';

  let { game, fighter }: { game: Game; fighter: FighterDetails } = $props();

  const { content } = $derived(game);
  const { owner, matrix, turn, health, task } = $derived(fighter);
  const section = $derived(owner === NONE ? 'creatures' : 'workers');
  const { id, name } = $derived(
    [...content.workers, ...content.creatures][fighter.good - content.wares.length],
  );
  const columns = $derived(
    [...content.fightActions.keys()].filter((column) => matrix.some(({ weights }) => weights[column] > 0)),
  );

  const actionName = (column: number): string => spelledOut(content.fightActions[column].id);
  const colorOf = (column: number): string => CHART_COLORS[columns.indexOf(column) % CHART_COLORS.length];
</script>

<header class="line">
  <img src={iconOf(content, section, id)} alt="" width="40" height="40" />
  <div>
    <h2>{name}</h2>
    <span class="muted">{owner === NONE ? 'Wild' : game.nameOf(owner)} · {health}% health · {task}</span>
  </div>
</header>
<section aria-label="Decision matrix">
  <h3>Decision matrix</h3>
  <table class="table dense">
    <thead>
      <tr>
        <th scope="col" class="muted">State</th>
        {#each columns as column (column)}
          <th
            scope="col"
            style:border-color={colorOf(column)}
            title={content.fightActions[column].description}
          >
            {actionName(column)}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each matrix as { name: state, weights, place } (state)}
        {const isActive = $derived(turn?.rows.includes(state))}
        <tr class={isActive ? 'active' : 'muted'} aria-current={isActive}>
          <th scope="row"><PlaceLink {place}>{isActive ? '● ' : ''}{spelledOut(state)}</PlaceLink></th>
          {#each columns as column (column)}<td>{weights[column] || '·'}</td>{/each}
        </tr>
      {/each}
    </tbody>
    {#if turn}
      <tfoot>
        <tr>
          <th scope="row">Odds</th>
          {#each columns as column (column)}<td>{percent(turn.throws[0].odds[column] ?? 0)}</td>{/each}
        </tr>
      </tfoot>
    {/if}
  </table>
  <p class="muted">Each action takes its highest weight among the active rows.</p>
</section>
{#if turn}
  <section aria-label="Throw">
    <h3>Its turn at {clockText(turn.time)}</h3>
    {#each turn.throws as { odds, die, action }, at (at)}
      {#if action === NONE}
        <p>No action has any weight, so it idles.</p>
      {:else}
        <div class="odds" style:--die={percent(die)}>
          {#each columns as column (column)}
            <span
              style:flex={odds[column]}
              style:background={colorOf(column)}
              title="{actionName(column)}: {percent(odds[column])}"
            ></span>
          {/each}
        </div>
        <p>
          It throws {die.toFixed(2)}: <b>{actionName(action)}</b>, at odds of {percent(odds[action])}.
          {#if at < turn.throws.length - 1}That cannot be done, so it throws again.{/if}
        </p>
      {/if}
    {/each}
  </section>
  <section aria-label="Measures">
    <h3>What it saw</h3>
    {#each Object.entries(turn.facts) as [measure, value] (measure)}
      <div class="fact">
        <span class="muted">{spelledOut(measure)}</span><span class="numeric">{value}</span>
      </div>
    {/each}
  </section>
{:else}
  <p>It has had no enemy in sight, so it has made no throw.</p>
{/if}

<style>
  table {
    margin-bottom: 4px;
  }
  th,
  td {
    padding: 2px 3px;
    text-align: center;
  }
  th:first-child {
    text-align: left;
  }
  thead th:not(:first-child) {
    border-bottom: 3px solid;
  }
  .active {
    background: var(--accent-soft);
  }
  .odds {
    position: relative;
    display: flex;
    height: 12px;
    margin: 8px 0 6px;
  }
  .odds::after {
    position: absolute;
    inset: -4px auto -4px var(--die);
    width: 3px;
    outline: 1px solid var(--panel);
    background: var(--text);
    content: '';
  }
  .fact {
    display: flex;
    justify-content: space-between;
  }
</style>
