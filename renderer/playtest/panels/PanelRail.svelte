<!-- The tabs at the right edge. A click on the open one folds the panel away. -->
<script lang="ts">
  import { type Command, commands } from '../../shell/commands.svelte';
  import type { Game } from '../game.svelte';
  import { playtest } from '../playtest.svelte';
  import type { PlayPanel } from './panels';
  import { side } from './side.svelte';

  /** `current` is the one that is open, or was last. */
  let { game, panels, current }: { game: Game; panels: PlayPanel[]; current: PlayPanel } = $props();

  $effect(() =>
    commands.register(
      ...panels.map(({ id, title, icon }): Command => ({
        id: `play.panel.${id}`,
        title: `${title} panel`,
        menu: 'View',
        group: 7,
        icon,
        workspaces: ['playtest'],
        run: () => side.show(id),
      })),
    ),
  );
</script>

<nav class="column" aria-label="Playtest panels">
  {#each panels as panel (panel.id)}
    {const isShown = $derived(playtest.panelsShown && panel === current)}
    <button
      aria-pressed={isShown}
      data-command="play.panel.{panel.id}"
      onclick={() => (isShown ? (playtest.panelsShown = false) : side.show(panel.id))}
    >
      <panel.icon size={18} />{panel.title}
      {#if panel.badge}{#await panel.badge() then { default: Badge }}<Badge {game} />{/await}{/if}
    </button>
  {/each}
</nav>

<style>
  nav {
    flex: none;
    width: 62px;
    overflow: hidden auto;
    border-left: 1px solid var(--border);
    background: var(--chrome);
  }
  button {
    position: relative;
    display: grid;
    flex: none;
    justify-items: center;
    gap: 2px;
    padding: 8px 0 6px;
    color: var(--text-muted);
    font-size: 10.5px;
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-pressed='true'] {
    background: var(--panel);
    box-shadow: inset -2px 0 var(--accent);
    color: var(--accent);
  }
</style>
