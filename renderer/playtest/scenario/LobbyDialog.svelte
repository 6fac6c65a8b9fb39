<!-- The screen of a campaign, or of a scenario that stands alone. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { type Level, LEVELS } from '../../../engine/mod/schema/game-options';
  import { app } from '../../shell/app.svelte';
  import { commands } from '../../shell/commands.svelte';
  import { confirm } from '../../ui/ask.svelte';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import { wordChoices } from '../../ui/choices';
  import Dialog from '../../ui/Dialog.svelte';
  import Select from '../../ui/Select.svelte';
  import { showError } from '../../ui/toasts.svelte';
  import { languageName } from './language-name';
  import { type Choice as Chosen, lobby } from './lobby.svelte';
  import MissionList from './MissionList.svelte';
  import Picture from './Picture.svelte';

  const DIFFICULTIES = wordChoices(LEVELS);

  let { choice }: { choice: Chosen } = $props();

  let picked = $state<string>();
  let ownDifficulty = $state<Level>('normal');
  let isStarting = $state(false);

  const isChosen = ({ id }: { id: string }): boolean => id === choice.id;
  const campaign = $derived(
    choice.kind === 'campaign' ? lobby.playables?.campaigns.find(isChosen) : undefined,
  );
  const mission = $derived(
    campaign?.missions.find(({ id, state }) => id === picked && state !== 'locked') ??
      campaign?.missions.find(({ state }) => state === 'open') ??
      campaign?.missions.at(-1),
  );
  const shown = $derived(mission ?? lobby.playables?.scenarios.find(isChosen));
  const codes = $derived(
    new Set([campaign ?? shown, ...(campaign?.missions ?? [])].flatMap((part) => part?.languages ?? [])),
  );
  const languages = $derived([
    { value: '', label: 'Original' },
    ...[...codes].sort().map((value) => ({ value, label: languageName(value) })),
  ]);

  const change = (work: Promise<unknown>): void => void work.then(() => lobby.refresh()).catch(showError);

  function setDifficulty(difficulty: Level): void {
    if (campaign) change(app.host.setCampaignDifficulty(campaign.id, difficulty));
    else ownDifficulty = difficulty;
  }

  async function reset(id: string): Promise<void> {
    const message = 'Its missions are locked again, and what they handed on is forgotten.';
    if (await confirm('Start the campaign over?', message, 'Start over')) await app.host.resetCampaign(id);
  }

  function play(): void {
    if (!shown || isStarting) return;
    isStarting = true;
    (campaign ? lobby.playMission(campaign.id, shown.id) : lobby.playScenario(shown.id, ownDifficulty))
      .catch(showError)
      .finally(() => (isStarting = false));
  }

  function load(): void {
    lobby.shown = undefined;
    void commands.run('game.open');
  }
</script>

{#if shown}
  <Dialog
    bind:open={() => true, () => (lobby.shown = undefined)}
    title={(campaign ?? shown).name}
    width={campaign ? 820 : 520}
    onsubmit={play}
  >
    {#if campaign?.problem}<p role="alert">{campaign.problem}</p>{/if}
    <div class="sides">
      {#if campaign}
        <div class="missions column">
          <p class="muted">{campaign.description}</p>
          <MissionList missions={campaign.missions} current={shown.id} onpick={(id) => (picked = id)} />
        </div>
      {/if}
      <div class="about column">
        <!-- A campaign keeps its height from mission to mission. -->
        {#if campaign ?? shown.picture}<Picture
            content={app.content}
            path={shown.picture}
            --width="100%"
            --height="230px"
          />{/if}
        {#if campaign}<h3>{shown.name}</h3>{/if}
        <p class="story">{shown.description}</p>
        <div class="options">
          <span class="muted">Difficulty</span>
          <Choice
            label="Difficulty"
            options={DIFFICULTIES}
            value={campaign?.difficulty ?? ownDifficulty}
            onchange={setDifficulty}
          />
          {#if languages.length > 1}
            <span class="muted">Language</span>
            <Select
              label="Language"
              options={languages}
              value={lobby.language && codes.has(lobby.language) ? lobby.language : ''}
              onchange={(code) => change(app.setPreference('language', code))}
            />
          {/if}
        </div>
      </div>
    </div>
    {#snippet actions()}
      {#if campaign && (campaign.problem || campaign.missions.some(({ win }) => win))}
        <Button variant="quiet" onclick={() => change(reset(campaign.id))}>Start over…</Button>
      {/if}
      <Button onclick={load}>Open a saved game…</Button>
      <Button type="submit" variant="primary" icon={Play} aria-busy={isStarting}>
        {isStarting ? 'Starting…' : mission?.state === 'won' ? 'Play again' : 'Play'}
      </Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .sides {
    display: flex;
    gap: 22px;
  }
  .missions {
    flex: 0 0 330px;
    gap: 12px;
  }
  .about {
    flex: 1;
    gap: 8px;
  }
  h3 {
    font: 600 20px var(--font-display);
  }
  p {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  .story {
    min-height: 4.2em;
  }
  .options {
    display: grid;
    grid-template-columns: auto 220px;
    align-items: center;
    justify-content: start;
    gap: 6px 14px;
  }
</style>
