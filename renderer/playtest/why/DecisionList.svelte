<script lang="ts">
  import type { Headline } from '../../../engine/lab/inspect/decision-log';
  import { showError } from '../../ui/toasts.svelte';
  import type { Game } from '../game.svelte';
  import { goToMoment } from '../moments';
  import DecisionRow from './DecisionRow.svelte';

  let { game, headlines }: { game: Game; headlines: Headline[] } = $props();

  let open = $state<string>();

  const keyed = $derived(new Map(headlines.map((headline) => [JSON.stringify(headline), headline])));

  function toggle(key: string, headline: Headline): void {
    open = open === key ? undefined : key;
    if (open) goToMoment(game, headline).catch(showError);
  }
</script>

<ul aria-label="Decisions">
  {#each keyed as [key, headline] (key)}
    <DecisionRow {game} {headline} isOpen={key === open} onclick={() => toggle(key, headline)} />
  {/each}
</ul>
