<script lang="ts">
  import House from '@lucide/svelte/icons/house';
  import LandPlot from '@lucide/svelte/icons/land-plot';
  import PersonStanding from '@lucide/svelte/icons/person-standing';
  import Panel from '../ui/Panel.svelte';
  import { capitalized } from './format';
  import type { Game } from './game.svelte';
  import PlayerDot from './PlayerDot.svelte';

  const FIGURES = [
    { field: 'buildings', label: 'Buildings', icon: House },
    { field: 'land', label: 'Land', icon: LandPlot },
    { field: 'workers', label: 'Workers', icon: PersonStanding },
  ] as const;

  let { game, onpick }: { game: Game; onpick: (player: number) => void } = $props();

  const tribeName = (id: string): string => game.content.tribes.find((tribe) => tribe.id === id)?.name ?? id;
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
        <PlayerDot {player} />
        <span class="grow column">
          <span>{game.nameOf(player)}</span>
          <small class="muted truncate">
            {tribeName(report.tribe)} · {report.defeated
              ? 'Defeated'
              : capitalized(game.setup.seats[player].level)}
          </small>
        </span>
        <span class="figures">
          {#each FIGURES as { field, label } (field)}
            <span class="figure numeric" title={label}>{report[field]}</span>
          {/each}
        </span>
      </button>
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
