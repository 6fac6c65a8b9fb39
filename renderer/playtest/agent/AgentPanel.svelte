<!-- What one AI has on its mind now. -->
<script lang="ts">
  import type { Inspection } from '../../../engine/script/decisions';
  import { capitalized } from '../../../engine/util/words';
  import type { Game } from '../game.svelte';
  import { live } from '../live.svelte';
  import OverlayButton from '../overlays/OverlayButton.svelte';
  import PlayerChoice from '../panels/PlayerChoice.svelte';
  import Sheet from '../panels/Sheet.svelte';
  import BehaviourRow from './BehaviourRow.svelte';
  import RequestRow from './RequestRow.svelte';

  const REST_MILLISECONDS = 500;
  const NOTHING: Inspection = { behaviours: [], requests: [], blockers: [], drawings: [] };

  let { game }: { game: Game } = $props();

  const agent = live(
    () => game,
    'agent',
    () => [game.selected],
    REST_MILLISECONDS,
  );
  const { behaviours, requests, blockers, drawings } = $derived(agent.now ?? NOTHING);
  const otherBlockers = $derived(
    blockers.filter((text) => !requests.some(({ blocker }) => blocker && text.endsWith(blocker))),
  );
</script>

<Sheet>
  {#snippet controls()}
    <PlayerChoice {game} anybody />
    <div class="buttons" role="group" aria-label="Overlays">
      <OverlayButton id="worth" title="Site worth" />
      <OverlayButton id="searchMap" title="Search map" />
      {#each drawings as { title }, at (at)}<OverlayButton id="drawing:{title}" {title} />{/each}
    </div>
  {/snippet}
  {#if agent.now}
    <section aria-label="Behaviours">
      <h3>Behaviours</h3>
      {#each behaviours as behaviour, at (at)}<BehaviourRow {game} {behaviour} />{/each}
    </section>
    <section aria-label="Request queue">
      <h3>Request queue</h3>
      {#each requests as request, at (at)}<RequestRow {game} {request} />{:else}
        <p class="muted">No request waits for a site.</p>
      {/each}
    </section>
    {#if otherBlockers.length > 0}
      <section aria-label="Blockers">
        <h3>{blockers.length > otherBlockers.length ? 'Other blockers' : 'Blockers'}</h3>
        {#each otherBlockers as blocker, at (at)}<p class="entry">{capitalized(blocker)}</p>{/each}
      </section>
    {/if}
  {:else if game.setup.seats[game.selected].ai === null}
    <p class="muted">A human plays this seat.</p>
  {:else}
    <p class="muted">This AI tells nothing: it has yet to start, has stopped, or has no inspect function.</p>
  {/if}
</Sheet>
