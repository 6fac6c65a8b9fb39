<!-- The sites that a search weighed, side by side, with what each term gave them. -->
<script lang="ts">
  import type { Decision, DecisionOption } from '../../../engine/script/decisions';
  import PlaceLink from '../../problems/PlaceLink.svelte';
  import type { Game } from '../game.svelte';
  import Rank from './Rank.svelte';
  import { scoreText, spelledOut } from './wording';

  const MAX_COLUMNS = 6;

  let { game, decision }: { game: Game; decision: Decision } = $props();

  const sites = $derived(decision.options.filter(({ parts }) => parts).slice(0, MAX_COLUMNS));
  const part = ({ parts }: DecisionOption, term: string): number => parts?.[term] ?? 0;
  const terms = $derived(
    [...new Set(sites.flatMap(({ parts }) => Object.keys(parts ?? {})))].sort(
      (one, other) => part(sites[0], other) - part(sites[0], one),
    ),
  );
  const [best, next] = $derived(sites as [DecisionOption, DecisionOption?]);
  const lead = (term: string): number => (next ? part(best, term) - part(next, term) : 0);
  const decisive = $derived(terms.toSorted((one, other) => lead(other) - lead(one)).at(0));
</script>

<section aria-label="Sites">
  <h3>Why this site</h3>
  <p>
    {#if !next}It was the only site that would do.
    {:else if best.score === next.score || decisive === undefined}It ties with site 2, and was found first.
    {:else}It beats site 2 by {scoreText(best.score - next.score)}, most of all on
      <b>{spelledOut(decisive).toLowerCase()}</b>.{/if}
  </p>
  <table class="table dense">
    <thead>
      <tr>
        <th scope="col" class="muted">Term</th>
        {#each sites as site, at (at)}
          <th scope="col">
            <Rank
              {game}
              node={site.node ?? 0}
              rank={decision.options.indexOf(site) + 1}
              isChosen={site.node === decision.node}
            />
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each terms as term (term)}
        {const cell = $derived(decision.cells.find(({ name }) => name === term))}
        <tr class={{ decisive: term === decisive && lead(term) > 0 }}>
          <th scope="row">
            {#if cell}<PlaceLink place={cell.place}>{spelledOut(term)}</PlaceLink>{:else}{spelledOut(
                term,
              )}{/if}
          </th>
          {#each sites as site, at (at)}
            <td class={{ muted: part(site, term) === 0 }}>{scoreText(part(site, term))}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">Score</th>
        {#each sites as { score }, at (at)}<td>{scoreText(score)}</td>{/each}
      </tr>
    </tfoot>
  </table>
</section>

<style>
  table {
    margin-top: 4px;
  }
  th,
  td {
    padding: 2px 1px 2px 5px;
    line-height: 1.25;
    text-align: right;
  }
  th:first-child {
    padding-left: 0;
    text-align: left;
  }
  .decisive {
    background: var(--accent-soft);
  }
</style>
