<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { Stall } from '../../../engine/lab/tournament/results';
  import Button from '../../ui/Button.svelte';
  import Card from '../Card.svelte';

  let { stalls, watch }: { stalls: Stall[]; watch: (game: number) => void } = $props();
</script>

<Card title="Stalls">
  <table class="table">
    <thead><tr><th>Where</th><th>Tribe</th><th>Stopped growing</th><th colspan="2">Its AI</th></tr></thead>
    <tbody>
      {#each stalls as { map, slot, tribe, games, of, blockers }, index (index)}
        <tr>
          <th scope="row">{map}, start {slot}</th>
          <td style:overflow-wrap="break-word">{tribe}</td>
          <td>in {games.length} of {of}</td>
          <td style:width="45%">
            {#each blockers as { text, count } (text)}
              <p>{text} <span class="muted">({count}×)</span></p>
            {:else}
              <span class="muted">names no blocker</span>
            {/each}
          </td>
          <td style:width="1px">
            <Button variant="quiet" icon={Play} onclick={() => watch(games[0])}>Game {games[0]}</Button>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</Card>
