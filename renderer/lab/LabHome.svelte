<script lang="ts">
  import { commands, isEnabled } from '../shell/commands.svelte';
  import { LAB_COMMANDS } from './lab-commands';

  const BLURBS: Partial<Record<string, string>> = {
    'lab.fairness': 'Equal AIs play every start of a map. The answer names any start that falls behind.',
    'lab.change': 'Your mod as it is now plays against an earlier version, on paired seeds.',
    'lab.tournament':
      'Any maps, tribes and AIs, with rotated seats. See who wins, how they grow and where they stall.',
    'lab.tuning': 'Pick cells and a goal. A search finds better values, and proves them on unseen seeds.',
  };
</script>

<div class="home">
  <h2>Settle it with games</h2>
  <p class="muted">The Lab plays AI games on all cores, and says how sure its answer is.</p>
  <div class="cards">
    {#each LAB_COMMANDS.filter(({ id }) => BLURBS[id]) as command (command.id)}
      <button type="button" disabled={!isEnabled(command)} onclick={() => commands.run(command.id)}>
        <span style:color="var(--accent)"><command.icon size={22} /></span>
        <strong class="panel-title">{command.title}</strong>
        <span class="muted">{BLURBS[command.id]}</span>
      </button>
    {/each}
  </div>
</div>

<style>
  .home {
    display: grid;
    gap: 6px;
    place-content: safe center;
    padding: 24px;
    overflow-y: auto;
    background: var(--editor);
  }
  h2 {
    font: 600 26px var(--font-display);
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 300px));
    gap: 12px;
    margin-top: 14px;
  }
  button {
    display: grid;
    align-content: start;
    gap: 6px;
    padding: 18px;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--panel);
    text-align: left;
  }
  button:hover:enabled {
    border-color: var(--accent);
  }
</style>
