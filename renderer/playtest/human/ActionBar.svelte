<!-- A human's tools, and above them what a click will do or why it cannot. -->
<script lang="ts">
  import type { Intent, Plan } from '../../../engine/lab/inspect/plans';
  import { NONE } from '../../../engine/map/lattice';
  import { capitalized } from '../../../engine/util/words';
  import CommandButton from '../../shell/CommandButton.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import type { Game } from '../game.svelte';

  let { game, plan }: { game: Game; plan: Plan | undefined } = $props();

  const { controls } = $derived(game);
  const { intent } = $derived(controls);
  const refusal = $derived(controls.refusal ?? plan?.refusal);

  function promptFor(intent: Intent): string {
    switch (intent.kind) {
      case 'build':
        return `Place the ${game.content.buildings[intent.type].name.toLowerCase()}. Hold Shift for several.`;
      case 'wall':
        return intent.from === NONE ? 'Click where the wall begins.' : 'Click where the wall runs to.';
      case 'flag':
        return 'Place a flag. Hold Shift for several.';
      case 'road':
        return intent.from === NONE ? 'Click where the road begins.' : 'Click where the road ends.';
      case 'sendScout':
        return `Click where scout ${intent.scout} should go.`;
      case 'moveWagon':
        return 'Click where the wagon should go.';
      case 'settle':
        return 'Click where the headquarters should stand.';
    }
  }
</script>

<div class="actions">
  {#if refusal}
    <p class="popup refusal" role={controls.refusal ? 'alert' : undefined}>{capitalized(refusal)}.</p>
  {/if}
  <div class="popup" role="group" aria-label="Orders" data-pane>
    {#if intent}
      <span class="prompt">{promptFor(intent)}</span>
      {#if intent.kind === 'road'}
        <Checkbox
          label="Flags along it"
          bind:checked={() => intent.withFlags, (on) => controls.setRoadFlags(on)}
        />
        {#if intent.from !== NONE}<CommandButton id="human.join" variant="normal">
            Shortest
          </CommandButton>{/if}
      {/if}
      {#if controls.canTurn}<CommandButton id="human.turn">Turn</CommandButton>{/if}
      <CommandButton id="game.cancel" />
    {:else}
      <CommandButton id="human.build">Build</CommandButton>
      <CommandButton id="human.road">Road</CommandButton>
      <CommandButton id="human.flag" />
      <CommandButton id="human.sites" />
      <CommandButton id="human.economy">Economy</CommandButton>
      <CommandButton id="game.home" />
    {/if}
  </div>
</div>

<style>
  .actions {
    position: absolute;
    bottom: 10px;
    left: 50%;
    z-index: 2;
    display: grid;
    justify-items: center;
    gap: 6px;
    width: max-content;
    max-width: 60%;
    pointer-events: none;
    translate: -50%;
  }
  [role='group'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 6px;
    pointer-events: auto;
  }
  .prompt {
    padding: 0 6px;
  }
  .refusal {
    padding: 4px 10px;
    color: var(--danger);
  }
  [role='alert'] {
    border-color: var(--danger);
    font-weight: 600;
  }
</style>
