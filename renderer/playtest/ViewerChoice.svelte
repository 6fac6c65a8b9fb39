<script lang="ts">
  import { NONE } from '../../engine/map/lattice';
  import Select from '../ui/Select.svelte';
  import type { Game } from './game.svelte';

  let { game }: { game: Game } = $props();

  const verb = $derived(game.viewers.includes(null) ? 'View' : 'Play');
  const options = $derived(
    game.viewers.map((player) => ({
      value: player ?? NONE,
      label: player === null ? 'View everything' : `${verb} as ${game.nameOf(player)}`,
    })),
  );
</script>

{#if game.viewers.some((player) => player !== game.viewer)}
  <div>
    <Select
      label="View as"
      {options}
      value={game.viewer ?? NONE}
      onchange={(player) => game.viewAs(player === NONE ? null : player)}
    />
  </div>
{/if}

<style>
  div {
    padding: 6px 8px;
    background: var(--panel);
  }
</style>
