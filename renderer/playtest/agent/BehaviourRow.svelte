<script lang="ts">
  import type { Inspection } from '../../../engine/script/decisions';
  import type { Game } from '../game.svelte';
  import { lens } from '../lens.svelte';
  import { side } from '../panels/side.svelte';
  import { indicatorsOf } from './indicators';

  let { game, behaviour }: { game: Game; behaviour: Inspection['behaviours'][number] } = $props();

  const { name, units, unitKind, stopped } = $derived(behaviour);

  function showDecisions(): void {
    Object.assign(lens.search, { player: game.selected, behaviour: name, text: '' });
    side.show('decisions');
  }
</script>

<button class="row entry" title="Show its decisions" onclick={showDecisions}>
  <b>{name}</b>
  {#if stopped}<span class="stopped">{stopped}</span>{/if}
  {#if unitKind ?? units > 0}<span class="units numeric">{unitKind ?? 'units'} {units}</span>{/if}
  {#each indicatorsOf(game.lattice, behaviour.indicators) as [label, value] (label)}
    <span><span class="muted">{label}</span> {value}</span>
  {/each}
</button>

<style>
  button.row.entry {
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 9px;
    min-height: 0;
    padding-left: 18px;
    font-size: var(--text-small);
  }
  b {
    margin-left: -12px;
    font-size: 12px;
    font-weight: 600;
  }
  .units {
    padding: 0 5px;
    border-radius: 8px;
    background: var(--accent-soft);
  }
  .stopped {
    color: var(--danger);
  }
</style>
