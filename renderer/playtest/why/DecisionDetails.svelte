<!-- What a decision weighed, and the cells and lines behind it. While it is shown, its sites are marked on the map. -->
<script lang="ts">
  import type { Decision } from '../../../engine/script/decisions';
  import PlaceLink from '../../problems/PlaceLink.svelte';
  import type { Game } from '../game.svelte';
  import { lens } from '../lens.svelte';
  import Rank from './Rank.svelte';
  import SiteTable from './SiteTable.svelte';
  import { scoreText } from './wording';

  let { game, decision }: { game: Game; decision: Decision } = $props();

  const { wantedBy, options, cells, lines } = $derived(decision);
  const plain = $derived(options.filter(({ parts }) => !parts));
  const top = $derived(Math.max(...plain.map(({ score }) => score)));

  $effect(() => {
    const shown = (lens.decision = decision);
    return () => {
      if (lens.decision === shown) lens.decision = undefined;
    };
  });
</script>

{#if wantedBy}
  <section aria-label="Wanted by">
    <h3>What wanted it</h3>
    <p>
      <b>{wantedBy.behaviour}</b> asked for it{#if wantedBy.aim}, for <b>{wantedBy.aim}</b>{/if}.
    </p>
  </section>
{/if}
{#if plain.length > 0}
  <section aria-label="Options">
    <h3>What it weighed</h3>
    {#each plain as { label, score, node }, at (at)}
      <div class="option" style:--share="{top > 0 ? (100 * Math.max(0, score)) / top : 0}%">
        {#if node !== undefined}<Rank {game} {node} rank={at + 1} isChosen={node === decision.node} />{/if}
        <span>{label}</span><b class="numeric">{scoreText(score)}</b>
      </div>
    {/each}
  </section>
{/if}
{#if plain.length < options.length}<SiteTable {game} {decision} />{/if}
{#if cells.length > 0}
  <section aria-label="Table cells">
    <h3>Table cells</h3>
    {#each cells as { name, value, description, place } (name)}
      <div class="cell">
        <PlaceLink {place}>{name}</PlaceLink><b class="numeric">{value}</b>
        {#if description}<small class="muted">{description}</small>{/if}
      </div>
    {/each}
  </section>
{/if}
{#if lines.length > 0}
  <section aria-label="Script">
    <h3>Script</h3>
    {#each lines as place, at (at)}{#if at > 0}<span class="caller muted">←</span>{/if}<PlaceLink
        {place}
      />{/each}
  </section>
{/if}

<style>
  .option {
    display: flex;
    align-items: center;
    gap: 6px;
    margin-bottom: 2px;
    padding: 1px 6px;
    border-radius: 3px;
    background: linear-gradient(to right, var(--accent-soft) var(--share), transparent var(--share));
  }
  .option span {
    flex: 1;
  }
  .cell {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: 8px;
    margin-bottom: 4px;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .caller {
    margin-inline: 4px;
  }
  small {
    grid-column: 1 / -1;
    font-size: 11px;
  }
</style>
