<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import type { BuildingStory, Origin } from '../../../engine/lab/inspect/why';
  import Button from '../../ui/Button.svelte';
  import { positionText } from '../../ui/position-text';
  import { showError } from '../../ui/toasts.svelte';
  import { iconOf } from '../../viewport/icons';
  import { clockText } from '../format';
  import type { Game } from '../game.svelte';
  import { live } from '../live.svelte';
  import { goToMoment } from '../moments';
  import PlayerDot from '../PlayerDot.svelte';
  import DecisionDetails from './DecisionDetails.svelte';
  import DecisionList from './DecisionList.svelte';

  const ORIGINS: Record<Exclude<Origin, 'decision'>, string> = {
    start: 'It stood here from the start.',
    human: 'A human ordered it.',
    captured: 'It was taken from an enemy.',
    hut: 'A scout found it in a hut.',
    silent: 'A script placed it, and gave no reason with game.explain.',
    forgotten: 'It was placed before the game was saved, and that time cannot be played again.',
  };
  const MAX_OTHERS = 20;
  const REST_MILLISECONDS = 2000;

  let { game, story }: { game: Game; story: BuildingStory } = $props();

  const { node, owner, placedAt, origin, decision } = $derived(story);
  const { id, name } = $derived(game.content.buildings[story.type]);
  const time = $derived(decision?.time ?? placedAt);

  const here = live(
    () => game,
    'decisions',
    () => [{ node, limit: MAX_OTHERS }],
    REST_MILLISECONDS,
  );
  const others = $derived(
    here.now?.headlines.filter((other) => other.time !== time || other.summary !== decision?.summary) ?? [],
  );
</script>

<header class="line">
  <img src={iconOf(game.content, 'buildings', id)} alt="" width="40" height="40" />
  <div>
    <h2>{name}</h2>
    <span class="muted">
      <PlayerDot {game} player={owner} />
      {game.nameOf(owner)} · {positionText(game.lattice, node)}
    </span>
  </div>
  <Button
    icon={Clock}
    title="Go back to that moment"
    onclick={() => goToMoment(game, { time, node, player: owner }).catch(showError)}
  >
    <span class="numeric">{clockText(time)}</span>
  </Button>
</header>
{#if decision}
  <p><b>{decision.behaviour}</b> {decision.summary}.</p>
  <DecisionDetails {game} {decision} />
{:else if origin !== 'decision'}
  <p>{ORIGINS[origin]}</p>
{/if}
{#if others.length > 0}
  <section aria-label="Other decisions">
    <h3>Other decisions about this plot</h3>
    <DecisionList {game} headlines={others} />
  </section>
{/if}

<style>
  div {
    flex: 1;
  }
</style>
