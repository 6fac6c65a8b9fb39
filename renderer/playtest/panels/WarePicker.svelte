<script lang="ts">
  import type { Game } from '../game.svelte';
  import GoodIcon from '../GoodIcon.svelte';
  import { lens } from '../lens.svelte';
  import { chosenWare, waresOf } from '../wares';

  let { game }: { game: Game } = $props();

  const chosen = $derived(chosenWare(game));
</script>

<div role="group" aria-label="Ware">
  {#each waresOf(game) as good (good)}
    <button aria-pressed={good === chosen} onclick={() => (lens.ware = game.content.wares[good].id)}>
      <GoodIcon {game} {good} named />
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(27px, 1fr));
  }
  button {
    display: grid;
    place-content: center;
    height: 27px;
    border-radius: var(--radius);
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-pressed='true'] {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
</style>
