<!-- Explains whatever was last clicked: a building, a creature or a soldier. -->
<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import { NONE } from '../../../engine/map/lattice';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { messageOf } from '../../ui/toasts.svelte';
  import type { Game } from '../game.svelte';
  import { ask, live } from '../live.svelte';
  import Sheet from '../panels/Sheet.svelte';
  import { side } from '../panels/side.svelte';
  import BuildingStory from './BuildingStory.svelte';
  import FighterStory from './FighterStory.svelte';

  let { game }: { game: Game } = $props();

  const { selection, fighter: clicked } = $derived(game.controls);
  const place = live(
    () => game,
    'place',
    () => (selection === NONE ? null : [game.viewer, selection]),
  );
  const fighter = live(
    () => game,
    'fighter',
    () => (clicked ? [clicked.id, clicked.good] : null),
  );

  // The answer may take a replay, so it is asked for only when one of these changes.
  const type = $derived(place.now?.occupier.kind === 'building' ? place.now.occupier.type : NONE);
  const node = $derived(place.now?.node ?? NONE);
  const owner = $derived(place.now?.owner ?? NONE);
  const run = $derived(game.timeline.run?.id);
  const story = $derived.by(() => {
    void [owner, run];
    return type === NONE ? undefined : ask('why', [node]);
  });
</script>

{#if fighter.now}
  <Sheet><FighterStory {game} fighter={fighter.now} /></Sheet>
{:else if story}
  <Sheet>
    {#await story}
      <p class="muted" role="status">Replaying the moment when it was placed…</p>
    {:then told}
      {#if told}<BuildingStory {game} story={told} />{:else}
        <p class="muted">Nothing can be found out about this building any more.</p>
      {/if}
    {:catch error}
      <p role="alert">{messageOf(error)}</p>
    {/await}
  </Sheet>
{:else}
  <EmptyState
    icon={CircleHelp}
    title={clicked ? 'It has left the field' : 'Why did it do that?'}
    message="Click a building to see what wanted it and which sites lost, or a creature or soldier for its odds and its throw."
  >
    <Button onclick={() => side.show('decisions')}>Search all decisions</Button>
  </EmptyState>
{/if}
