<script lang="ts">
  import type { Person } from '../../../engine/lab/inspect/place-types';
  import type { Game } from '../game.svelte';
  import Line from './Line.svelte';

  let { game, people }: { game: Game; people: Person[] } = $props();

  function noteOn({ good, where, experience, health }: Person): string {
    if (where !== 'there') return where === 'vacant' ? 'missing' : 'on the way';
    if (health < 100) return `${health}% health`;
    const needed = game.rules.goods[good].worker?.experience;
    return needed ? `experience ${experience} of ${needed}` : '';
  }
</script>

{#each people as person, index (index)}
  <Line {game} good={person.good}><small class="muted">{noteOn(person)}</small></Line>
{/each}
