<script lang="ts">
  import Binoculars from '@lucide/svelte/icons/binoculars';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import type { BuildingDetails } from '../../../engine/lab/inspect/place-types';
  import { NONE } from '../../../engine/map/lattice';
  import type { BuildingType } from '../../../engine/mod/rule-types';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import type { Game } from '../game.svelte';
  import Cost from '../human/Cost.svelte';
  import Line from './Line.svelte';

  const PRIORITIES = ['Low', 'Normal', 'High'].map((label, value) => ({ value, label }));

  interface Props {
    game: Game;
    node: number;
    owner: number;
    type: BuildingType;
    details: BuildingDetails;
  }
  let { game, node, owner, type, details }: Props = $props();

  const { controls, rules } = $derived(game);
  const { paused, progress } = $derived(details);
  const { scout } = $derived(game.tribeOf(owner));
</script>

{#if details.inputs.length > 0}
  <Line label="Priority for wares">
    <Choice
      label="Priority"
      options={PRIORITIES}
      value={details.priority}
      onchange={(priority) => controls.order({ type: 'setPriority', node, priority })}
    />
  </Line>
{/if}
{#if progress === null && type.entry.garrison > 0}
  <Line label="Garrison">
    <Stepper
      label="Garrison"
      min={1}
      max={type.entry.garrison}
      value={details.soldiersWanted}
      onchange={(soldiers) => controls.order({ type: 'setGarrison', node, soldiers })}
    />
  </Line>
{/if}
{#if progress === null && type.upgrade}
  {const { name, description } = $derived(rules.buildings[type.upgrade.to].entry)}
  <Button title={description} onclick={() => controls.order({ type: 'upgrade', node })}>
    <span class="truncate">Upgrade to {name.toLowerCase()}</span><Cost {game} cost={type.upgrade.cost} />
  </Button>
{/if}
{#if details.storage && scout !== NONE}
  <Button icon={Binoculars} onclick={() => controls.order({ type: 'trainScout', node })}>
    Train a scout <Cost {game} cost={rules.goods[scout].cost} />
  </Button>
{/if}
{#if progress !== null || type.recipes.length > 0}
  <Button
    icon={paused ? Play : Pause}
    onclick={() => controls.order({ type: 'pause', node, paused: !paused })}
  >
    {paused ? 'Resume' : 'Pause'}
    {progress === null && type.trains.length > 0 ? 'training' : 'work'}
  </Button>
{/if}
