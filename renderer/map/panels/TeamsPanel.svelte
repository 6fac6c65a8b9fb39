<!-- The line-ups that the map suggests. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { type LineUp, twoSides, withPlayerIn } from '../../../engine/map/edit/teams';
  import { NONE } from '../../../engine/map/lattice';
  import IconButton from '../../ui/IconButton.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Select from '../../ui/Select.svelte';
  import { playerColor } from '../../viewport/player-colors';
  import type { MapDocument } from '../map-document.svelte';

  let { document }: { document: MapDocument } = $props();

  const info = $derived(document.live.map.info);
  const players = $derived(document.live.map.starts.length);

  function change(lineUps: LineUp[]): void {
    const teams = lineUps.filter((lineUp) => lineUp.length > 0);
    document.editor.edit('change teams', (draft) => draft.setField('info', { ...info, teams }));
  }

  const choicesIn = (lineUp: LineUp): { value: number; label: string }[] => [
    ...lineUp.map((_, value) => ({ value, label: `Team ${value + 1}` })),
    { value: lineUp.length, label: 'A new team' },
    { value: NONE, label: 'Sits out' },
  ];
</script>

<Panel title="Suggested teams" grow>
  {#snippet actions()}
    <IconButton
      label="Suggest a line-up"
      icon={Plus}
      disabled={players < 2}
      onclick={() => change([...info.teams, twoSides(players)])}
    />
  {/snippet}
  {#each info.teams as lineUp, index (index)}
    <div role="group" aria-label="Line-up {index + 1}">
      <div class="row">
        <strong class="grow">
          {lineUp.map((team) => team.map((player) => player + 1).join('+')).join(' against ')}
        </strong>
        <IconButton
          label="Remove line-up {index + 1}"
          icon={Trash}
          onclick={() => change(info.teams.toSpliced(index, 1))}
        />
      </div>
      {#each { length: players }, player (player)}
        <div class="row member">
          <i style:background={playerColor(player)}></i><span>Player {player + 1}</span>
          <Select
            label="Team of player {player + 1}"
            options={choicesIn(lineUp)}
            bind:value={
              () => lineUp.findIndex((team) => team.includes(player)),
              (team) => change(info.teams.with(index, withPlayerIn(lineUp, player, team)))
            }
          />
        </div>
      {/each}
    </div>
  {:else}
    <p class="muted">None yet. With two or more starts, the map can suggest who plays with whom.</p>
  {/each}
</Panel>

<style>
  .member {
    --control: 24px;
    display: grid;
    grid-template-columns: 10px 64px minmax(0, 1fr);
    margin-bottom: 3px;
  }
  i {
    height: 10px;
    border-radius: 3px;
    box-shadow: 0 0 0 1px var(--border-strong);
  }
</style>
