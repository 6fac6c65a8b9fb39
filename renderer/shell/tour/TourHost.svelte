<script lang="ts">
  import Compass from '@lucide/svelte/icons/compass';
  import { commands } from '../commands.svelte';
  import { tour } from './tour.svelte';

  $effect(() =>
    commands.register({
      id: 'help.tour',
      title: 'Take the tour',
      menu: 'Help',
      icon: Compass,
      run: () => tour.start(),
    }),
  );
</script>

{#if tour.run > 0}
  {#await import('./TourCard.svelte') then { default: TourCard }}{#key tour.run}<TourCard />{/key}{/await}
{/if}
