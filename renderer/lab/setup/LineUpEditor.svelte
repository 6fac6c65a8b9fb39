<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { LEVELS, MAX_PLAYERS } from '../../../engine/lab/match-types';
  import { entrantAt } from '../../../engine/lab/tournament/line-ups';
  import type { Entrant } from '../../../engine/lab/tournament/plan';
  import { mod } from '../../mod/open-mod.svelte';
  import Button from '../../ui/Button.svelte';
  import { entryChoices, wordChoices } from '../../ui/choices';
  import Select from '../../ui/Select.svelte';

  let { lineUps = $bindable() }: { lineUps: Entrant[][] } = $props();

  const levels = wordChoices(LEVELS);

  function remove(lineUp: number, player: number): void {
    lineUps[lineUp].splice(player, 1);
    if (lineUps[lineUp].length === 0) lineUps.splice(lineUp, 1);
  }
</script>

{#each lineUps as players, lineUp (players)}
  <div class="line-up" role="group" aria-label="Line-up {lineUp + 1}">
    {#each players as player, index (player)}
      {const name = $derived(`Player ${index + 1}`)}
      <span class="muted">{name}</span>
      <Select label="{name}’s tribe" options={entryChoices(mod.draft.tribes)} bind:value={player.tribe} />
      <Select label="{name}’s AI" options={entryChoices(mod.draft.ais)} bind:value={player.ai} />
      <Select label="{name}’s level" options={levels} bind:value={player.level} />
      <Button
        variant="quiet"
        icon={X}
        aria-label="Remove {name}"
        disabled={lineUps.flat().length === 1}
        onclick={() => remove(lineUp, index)}
      />
    {/each}
    <div class="more">
      <Button
        variant="quiet"
        icon={Plus}
        disabled={players.length >= MAX_PLAYERS}
        onclick={() => players.push(entrantAt(mod.draft, players.length))}
      >
        Player
      </Button>
      {#if lineUp === lineUps.length - 1}
        <Button variant="quiet" icon={Plus} onclick={() => lineUps.push($state.snapshot(players))}>
          Line-up
        </Button>
      {/if}
    </div>
  </div>
{/each}

<style>
  .line-up {
    display: grid;
    grid-template-columns: 64px repeat(3, minmax(0, 1fr)) auto;
    align-items: center;
    gap: 4px 6px;
    padding: 8px 6px 4px 10px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }
  .more {
    display: flex;
    grid-column: 2 / -1;
  }
</style>
