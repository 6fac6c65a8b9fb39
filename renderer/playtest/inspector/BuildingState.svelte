<script lang="ts">
  import type { BuildingDetails } from '../../../engine/lab/inspect/place-types';
  import type { Game } from '../game.svelte';
  import Line from './Line.svelte';
  import Meter from './Meter.svelte';
  import People from './People.svelte';

  let { game, details }: { game: Game; details: BuildingDetails } = $props();

  const { status, progress, productivity, health, inputs, crew, soldiers, soldiersWanted } =
    $derived(details);
</script>

<p class={status.tone}>{status.text}</p>
{#if progress !== null}<Meter label="Built" percent={progress} />{/if}
{#if productivity !== null}<Meter label="Productivity" percent={productivity} />{/if}
{#if health !== null}<Meter label="Health" percent={health} />{/if}
{#if inputs.length > 0}
  <div>
    <h3>{progress === null ? 'Inputs' : 'Materials still needed'}</h3>
    {#each inputs as { good, held, coming, capacity } (good)}
      <Line {game} {good}>
        {#if coming > 0}<small class="muted">{coming} coming ·</small>{/if}
        <span>{held} of {capacity}</span>
      </Line>
    {/each}
  </div>
{/if}
{#if crew.length > 0}
  <div>
    <h3>Crew</h3>
    <People {game} people={crew} />
  </div>
{/if}
{#if soldiersWanted > 0}
  <div>
    <h3>Soldiers, {soldiers.length} of {soldiersWanted}</h3>
    <People {game} people={soldiers} />
  </div>
{/if}

<style>
  p {
    padding: 4px 8px;
    border-left: 3px solid var(--warning);
    border-radius: 3px;
    background: var(--hover);
  }
  .good {
    border-color: var(--good);
  }
  .stuck {
    border-color: var(--danger);
    background: var(--danger-soft);
  }
</style>
