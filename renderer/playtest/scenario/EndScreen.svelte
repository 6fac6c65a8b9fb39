<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { Mission } from '../../../engine/host/scenarios/api';
  import type { Outcome } from '../../../engine/lab/scenario/view-types';
  import { counted } from '../../../engine/util/words';
  import { commands } from '../../shell/commands.svelte';
  import Button from '../../ui/Button.svelte';
  import { showError } from '../../ui/toasts.svelte';
  import { clockText } from '../format';
  import type { Game } from '../game.svelte';
  import { playtest } from '../playtest.svelte';
  import { lobby } from './lobby.svelte';
  import Speech from './Speech.svelte';

  let { game, outcome }: { game: Game; outcome: Outcome } = $props();

  let isFolded = $state(false);

  const isWon = $derived(outcome.result === 'won');
  const title = $derived(isWon ? 'Victory' : 'Defeat');
  const campaign = $derived(game.setup.scenario?.campaign);
  const known = $derived(game.story.view?.objectives.filter(({ state }) => state !== 'hidden') ?? []);
  const facts = $derived(
    [
      game.story.view?.name,
      clockText(outcome.time),
      known.length > 0 &&
        `${known.filter(({ state }) => state === 'done').length} of ${counted(known.length, 'objective')} done`,
    ].filter(Boolean),
  );
  const missions = $derived(
    isWon && campaign !== undefined ? missionsOf(campaign).catch(showError) : undefined,
  );

  async function missionsOf(id: string): Promise<Mission[] | undefined> {
    await game.story.recorded;
    return (await lobby.refresh()).campaigns.find((other) => other.id === id)?.missions;
  }

  function nextOf(all: Mission[]): Mission | undefined {
    const later = all.slice(all.findIndex(({ id }) => id === game.setup.scenario?.id) + 1);
    return [
      ...later.filter(({ state }) => state !== 'locked'),
      ...all.filter(({ state }) => state === 'open'),
    ].at(0);
  }
</script>

{#if isFolded}
  <div class="folded popup"><Button onclick={() => (isFolded = false)}>{title}: show the result</Button></div>
{:else}
  <div class="veil">
    <!-- Not a button: a key that was meant for the game must not press it. -->
    <div
      class="popup end column {outcome.result}"
      role="alertdialog"
      aria-label={title}
      tabindex="-1"
      {@attach (card) => card.focus()}
    >
      <header>
        <h2>{title}</h2>
        <p class="muted">{facts.join(' · ')}</p>
      </header>
      {#if outcome.message}<Speech content={game.content} message={outcome.message} --width="88px" />{/if}
      {#await missions then all}
        {const next = $derived(all ? nextOf(all) : undefined)}
        {#if all && !next}<p class="complete">You have completed the campaign.</p>{/if}
        <footer>
          <Button variant="quiet" onclick={() => (isFolded = true)}>Look at the map</Button>
          <Button onclick={() => commands.run(playtest.isPlayerView ? 'scenario.leave' : 'play.stop')}>
            {playtest.isPlayerView ? 'Leave' : 'Stop'}
          </Button>
          <Button
            variant={isWon ? 'normal' : 'primary'}
            icon={RotateCcw}
            onclick={() => commands.run('scenario.restart')}
          >
            {isWon ? 'Play again' : 'Try again'}
          </Button>
          {#if next && campaign !== undefined}
            <Button
              variant="primary"
              icon={Play}
              title={next.name}
              onclick={() => lobby.playMission(campaign, next.id).catch(showError)}
            >
              Next mission
            </Button>
          {/if}
        </footer>
      {/await}
    </div>
  </div>
{/if}

<style>
  .veil {
    position: absolute;
    inset: 0;
    z-index: 4;
    display: grid;
    place-items: center;
    padding: 12px;
    background: var(--scrim);
  }
  .end {
    gap: 16px;
    width: min(560px, 100%);
    max-height: 100%;
    padding: 20px 24px;
    border-top: 4px solid var(--good);
    border-radius: var(--radius-large);
  }
  .lost {
    border-top-color: var(--danger);
  }
  header,
  .complete {
    overflow-wrap: anywhere;
    text-align: center;
  }
  h2 {
    font: 600 32px var(--font-display);
  }
  .complete {
    color: var(--good);
    font-weight: 600;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
  }
  .folded {
    position: absolute;
    top: 10px;
    left: 50%;
    z-index: 4;
    translate: -50%;
  }
</style>
