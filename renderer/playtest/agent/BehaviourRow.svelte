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
  <span class="grow facts">
    {#if stopped}<span class="stopped">{stopped}</span>{/if}
    {#if unitKind ?? units > 0}<span class="units numeric">{units} {unitKind ?? 'units'}</span>{/if}
    {#each indicatorsOf(behaviour.indicators) as [label, value] (label)}
      <span><span class="muted">{label}</span> {value}</span>
    {/each}
  </span>
</button>

<style>
  button {
    align-items: baseline;
    min-height: 0;
  }
  b {
    flex: none;
    width: 108px;
    font-weight: 600;
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 0 9px;
    font-size: var(--text-small);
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
