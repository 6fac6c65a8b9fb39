<script lang="ts">
  import House from '@lucide/svelte/icons/house';
  import LandPlot from '@lucide/svelte/icons/land-plot';
  import PersonStanding from '@lucide/svelte/icons/person-standing';
  import { capitalized } from '../../../engine/util/words';
  import Panel from '../../ui/Panel.svelte';
  import type { Game } from '../game.svelte';
  import PlayerDot from '../PlayerDot.svelte';

  const FIGURES = [
    { field: 'buildings', label: 'Buildings', icon: House },
    { field: 'land', label: 'Land', icon: LandPlot },
    { field: 'workers', label: 'Workers', icon: PersonStanding },
  ] as const;

  let { game, onpick }: { game: Game; onpick: (player: number) => void } = $props();

  function whoPlays(player: number): string {
    const { ai, level } = game.setup.seats[player];
    const character = game.content.ais.find(({ id }) => id === ai);
    if (character) return `${character.name} · ${capitalized(level)}`;
    return game.isPassive(player) ? 'Passive' : 'Human';
  }
</script>

<Panel title="Players" --panel-padding="0 6px 6px">
  {#snippet actions()}
    {#each FIGURES as figure (figure.field)}
      <span class="figure heading muted" title={figure.label}><figure.icon size={14} /></span>
    {/each}
  {/snippet}
  <div class="list">
    {#each game.players as report, player (report.slot)}
      <button
        class="row"
        aria-current={player === game.selected}
        title="Go to the headquarters"
        onclick={() => onpick(player)}
      >
        <PlayerDot {game} {player} />
        <span class="grow column">
          <span class="top">
            {game.nameOf(player)}
            <span class="figures">
              {#each FIGURES as { field, label } (field)}
                <span class="figure numeric" title={label}>{report[field]}</span>
              {/each}
            </span>
          </span>
          <small class="muted truncate">
            {game.tribeOf(player).entry.name} · {report.defeated ? 'Defeated' : whoPlays(player)}
          </small>
        </span>
      </button>
      {#if report.blockers.length > 0}
        <details>
          <summary class="muted truncate">{capitalized(report.blockers[0])}</summary>
          <ul>
            {#each report.blockers as blocker, index (index)}<li>{capitalized(blocker)}</li>{/each}
          </ul>
        </details>
      {/if}
    {/each}
  </div>
</Panel>

<style>
  .list {
    max-height: 38vh;
    overflow-y: auto;
  }
  .row {
    padding: 3px 6px;
    line-height: 1.25;
  }
  .top {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }
  details {
    padding: 0 6px 3px 25px;
    font-size: var(--text-small);
  }
  summary {
    cursor: pointer;
  }
  li {
    margin-top: 3px;
    user-select: text;
  }
  .figures {
    display: flex;
    gap: 2px;
  }
  .figure {
    display: flex;
    justify-content: flex-end;
    width: 40px;
    font-size: 12px;
  }
  .heading {
    translate: -6px;
  }
</style>
