<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Swords from '@lucide/svelte/icons/swords';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { openMap } from '../map/open-map.svelte';
  import { mod } from '../mod/open-mod.svelte';
  import CommandButton from '../shell/CommandButton.svelte';
  import NoMap from '../shell/NoMap.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { playtest } from './playtest.svelte';

  const { obstacle } = $derived(playtest);
</script>

{#if !openMap.document}
  <NoMap message="Open a map, then press Play to watch AI players settle it." />
{:else if playtest.starting}
  <EmptyState icon={Hourglass} title="Starting the game…" message={openMap.document.name} />
{:else if obstacle?.in === 'file'}
  <EmptyState
    icon={TriangleAlert}
    title="A mistake in {mod.label(obstacle.file)}, line {obstacle.line}"
    message={obstacle.message}
  >
    <Button variant="primary" onclick={() => mod.reveal(obstacle)}>Go to the line</Button>
    <CommandButton id="play.start" variant="normal">Try again</CommandButton>
  </EmptyState>
{:else if obstacle}
  <EmptyState icon={TriangleAlert} title="This map cannot be played yet" message={obstacle.message}>
    {#if obstacle.in === 'map'}<CommandButton id="view.map" variant="primary">
        Edit the map
      </CommandButton>{/if}
    <CommandButton id="play.setup" variant="normal">Players and seed</CommandButton>
  </EmptyState>
{:else}
  <EmptyState
    icon={Swords}
    title="Ready to play {openMap.document.name}"
    message="Watch AI players settle the map as it is in the editor, or take a seat yourself. The game never changes your map."
  >
    <CommandButton id="play.start" variant="primary">Start the game</CommandButton>
    <CommandButton id="play.setup" variant="normal">Players and seed</CommandButton>
  </EmptyState>
{/if}
