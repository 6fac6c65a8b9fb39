<script lang="ts">
  import { iconOf } from '../viewport/icons';
  import type { Game } from './game.svelte';

  interface Props {
    game: Game;
    good: number;
    size?: number;
    /** Where its name is not written beside it. */
    named?: boolean;
  }
  let { game, good, size = 22, named = false }: Props = $props();

  const { id, name, worker } = $derived(game.rules.goods[good]);
</script>

<img
  src={iconOf(game.content, worker ? 'workers' : 'wares', id)}
  alt={named ? name : ''}
  title={named ? name : undefined}
  width={size}
  height={size}
/>
