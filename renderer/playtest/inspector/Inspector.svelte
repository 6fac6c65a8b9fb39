<script lang="ts">
  import Question from '@lucide/svelte/icons/circle-question-mark';
  import type { Place } from '../../../engine/lab/inspect/place-types';
  import { NONE } from '../../../engine/map/lattice';
  import CommandButton from '../../shell/CommandButton.svelte';
  import Button from '../../ui/Button.svelte';
  import { positionText } from '../../ui/position-text';
  import { iconOf } from '../../viewport/icons';
  import Card from '../Card.svelte';
  import type { Game } from '../game.svelte';
  import BuildMenu from '../human/BuildMenu.svelte';
  import { purposeOf } from '../human/purpose';
  import { side } from '../panels/side.svelte';
  import { playtest } from '../playtest.svelte';
  import PlayerDot from '../PlayerDot.svelte';
  import Attack from './Attack.svelte';
  import BuildingOrders from './BuildingOrders.svelte';
  import BuildingState from './BuildingState.svelte';
  import FlagState from './FlagState.svelte';
  import Line from './Line.svelte';
  import RoadState from './RoadState.svelte';
  import Storage from './Storage.svelte';

  const TITLES = { unexplored: 'Unexplored', flag: 'Flag', road: 'Road' };

  let { game, place }: { game: Game; place: Place } = $props();

  const { content, rules, human } = $derived(game);
  const { node, owner, occupier, buildable, takesFlag, prospect } = $derived(place);
  const isOwn = $derived(owner === human);
  const isStructure = $derived('details' in occupier);
  const isWall = $derived(occupier.kind === 'building' && content.buildings[occupier.type].size === 'wall');

  const heading = $derived.by((): { title: string; icon?: string } => {
    if (occupier.kind === 'building') {
      const { id, name } = content.buildings[occupier.type];
      return { title: name, icon: iconOf(content, 'buildings', id) };
    }
    if (occupier.kind !== 'ground') return { title: TITLES[occupier.kind] };
    if (occupier.object === NONE) return { title: content.terrains[occupier.terrain].name };
    const { id, name } = content.objects[occupier.object];
    return { title: name, icon: iconOf(content, 'objects', id) };
  });
</script>

{#snippet actions()}
  {#if takesFlag}<CommandButton id="human.flag" pressed={undefined}>Flag</CommandButton>{/if}
  {#if takesFlag || !isWall}<CommandButton id="human.road" pressed={undefined}>
      Road from here
    </CommandButton>{/if}
  {#if isStructure}<CommandButton id="human.demolish" style="margin-left: auto" />{/if}
{/snippet}

<Card {...heading} actions={isOwn && (isStructure || takesFlag) ? actions : undefined}>
  {#snippet subtitle()}
    {#if owner !== NONE}<PlayerDot {game} player={owner} />{isStructure ? '' : 'Land of '}{game.nameOf(owner)} ·{/if}
    {positionText(game.lattice, node)}
  {/snippet}
  {#if occupier.kind === 'building'}
    {const type = $derived(rules.buildings[occupier.type])}
    {const { details } = $derived(occupier)}
    <p class="muted">{purposeOf(rules, type)}</p>
    {#if game.setup.seats[owner].ai !== null && !playtest.isPlayerView}
      <Button icon={Question} onclick={() => side.show('why')}>Why is it here?</Button>
    {/if}
    {#if details}
      {#if !details.storage}<BuildingState {game} {details} />{/if}
      {#if isOwn}<BuildingOrders {game} {node} {owner} {type} {details} />{/if}
      {#if details.storage}<Storage {game} {node} storage={details.storage} {isOwn} />{/if}
    {/if}
  {:else if occupier.kind === 'flag' && occupier.details}
    <FlagState {game} {owner} details={occupier.details} />
  {:else if occupier.kind === 'road' && occupier.details}
    <RoadState {game} details={occupier.details} />
  {:else if occupier.kind === 'ground'}
    {#if occupier.resource !== NONE && !prospect}
      <Line label={content.resources[occupier.resource].name}>{occupier.amount}</Line>
    {/if}
    {#if human !== null && buildable.length > 0}
      <BuildMenu {game} types={buildable} {node} />
    {:else if isOwn && !prospect}
      <p class="muted">No building fits here.</p>
    {/if}
  {/if}
  {#if prospect && human !== null}<Attack {game} {prospect} />{/if}
</Card>
