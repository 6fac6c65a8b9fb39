<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import type { Prospect } from '../../../engine/sim/military/targets';
  import { sumOf } from '../../../engine/util/numbers';
  import Button from '../../ui/Button.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import type { Game } from '../game.svelte';
  import Line from './Line.svelte';
  import { oddsText } from './odds';

  let { game, prospect }: { game: Game; prospect: Prospect } = $props();

  let wanted = $state(Infinity);

  const { node, kind, defenders, defence, soldiers, underWay } = $derived(prospect);
  const count = $derived(Math.min(wanted, soldiers.length));
  const strength = $derived(sumOf(soldiers.slice(0, count)));
</script>

<Line label="Defenders">{defenders}, of strength {Math.round(defence)}</Line>
{#if count > 0}
  <Line label="Send, of {soldiers.length}">
    <Stepper
      label="Soldiers"
      min={1}
      max={soldiers.length}
      value={count}
      onchange={(value) => (wanted = value)}
    />
  </Line>
  <p>
    <strong>{oddsText(strength, defence)}</strong>, with strength {Math.round(strength)}.
    {#if kind !== 'lair'}<span class="muted">Outposts nearby may send help.</span>{/if}
  </p>
  <Button
    variant="primary"
    icon={Swords}
    onclick={() => game.controls.order({ type: 'attack', node, soldiers: count })}
  >
    Attack with {count}
  </Button>
{:else}
  <p class="muted">
    No outpost of yours in range has {underWay > 0 ? 'another' : 'a'} soldier to spare. One always stays.
  </p>
{/if}
{#if underWay > 0}
  <Button onclick={() => game.controls.order({ type: 'retreat', node })}>Call back {underWay}</Button>
{/if}
