<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { untrack } from 'svelte';
  import { LEVELS, MAX_PLAYERS, STARTS } from '../../engine/lab/match-types';
  import type { MapData } from '../../engine/map/map-data';
  import { ROUTER_NAMES } from '../../engine/sim/state';
  import { app } from '../shell/app.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import { entryChoices, wordChoices } from '../ui/choices';
  import Dialog from '../ui/Dialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Select from '../ui/Select.svelte';
  import { playerColor } from '../viewport/player-colors';
  import { lineUp } from './line-up';
  import { playtest } from './playtest.svelte';

  const MAX_SEED = 2 ** 31 - 1;

  let { map }: { map: MapData } = $props();

  const tribes = entryChoices(app.content.tribes);
  const HUMAN = '';
  const ais = [{ value: HUMAN, label: 'Human' }, ...entryChoices(app.content.ais)];
  const levels = wordChoices(LEVELS);

  const rows = $state(untrack(() => lineUp(map, app.content, playtest.choices)));
  // A team can have been chosen while the map had more starts.
  const teamCount = Math.max(rows.length, ...rows.map(({ team }) => team));
  const teams = Array.from({ length: teamCount }, (_, at) => ({ value: at + 1, label: String(at + 1) }));
  let seed = $state(playtest.seed);
  let start = $state(playtest.start);
  let router = $state(playtest.router);

  const count = $derived(rows.filter(({ playing }) => playing).length);

  const hasHuman = (): boolean => rows.some(({ playing, ai }) => playing && ai === null);
  const hadHuman = hasHuman();

  function apply(): void {
    // A speed that suits watching is too fast for playing.
    if (hasHuman() && !hadHuman) playtest.speed = 1;
    playtest.choices = Object.fromEntries(rows.map((row) => [row.start, $state.snapshot(row)]));
    Object.assign(playtest, { seed, start, router });
    playtest.settingUp = false;
    void playtest.play();
  }
</script>

<Dialog
  bind:open={playtest.settingUp}
  title="Players and seed"
  width={660}
  verb="Play"
  ready={count > 0 && count <= MAX_PLAYERS}
  onsubmit={apply}
>
  {#if rows.length === 0}
    <p class="muted">Each start position on the map is a seat. This map has none yet.</p>
  {:else}
    <div class="seats">
      {#each ['Seat', 'Tribe', 'Played by', 'Level', 'Team'] as heading (heading)}<small class="muted">
          {heading}
        </small>{/each}
      {#each rows as row (row.start)}
        {const name = $derived(`Player ${row.start + 1}`)}
        <div class="seat" style:border-color={playerColor(row.start)}>
          <Checkbox label={name} bind:checked={row.playing} />
        </div>
        <Select label="{name}’s tribe" options={tribes} bind:value={row.tribe} disabled={!row.playing} />
        <Select
          label="{name} is played by"
          options={ais}
          bind:value={() => row.ai ?? HUMAN, (ai) => (row.ai = ai === HUMAN ? null : ai)}
          disabled={!row.playing}
        />
        <Select
          label="{name}’s level"
          options={levels}
          bind:value={row.level}
          disabled={!row.playing || row.ai === null}
        />
        <Select label="{name}’s team" options={teams} bind:value={row.team} disabled={!row.playing} />
      {/each}
    </div>
  {/if}
  <div class="seed">
    <span>Start</span>
    <Select label="Start" options={wordChoices(STARTS)} bind:value={start} />
    <small class="muted wide">A nomad has a wagon and scouts, and chooses where to settle.</small>
    <span>Router</span>
    <Select label="Router" options={wordChoices(ROUTER_NAMES)} bind:value={router} />
    <small class="muted wide">How wares find their way.</small>
    <label for="seed">Seed</label>
    <input id="seed" class="input" type="number" min="0" max={MAX_SEED} required bind:value={seed} />
    <IconButton
      label="Pick a random seed"
      icon={Dices}
      onclick={() => (seed = Math.ceil(Math.random() * 99_999))}
    />
    <small class="muted">The same seed plays the same game.</small>
  </div>
  {#if count > MAX_PLAYERS}<p role="alert">A game has at most {MAX_PLAYERS} players.</p>{/if}
</Dialog>

<style>
  .seats {
    display: grid;
    grid-template-columns: 104px repeat(2, minmax(0, 1fr)) 100px 60px;
    align-items: center;
    gap: 6px 8px;
  }
  .seat {
    padding-left: 7px;
    border-left: 4px solid;
  }
  .wide {
    grid-column: span 2;
  }
  .seed {
    display: grid;
    grid-template-columns: 104px 130px auto 1fr;
    align-items: center;
    gap: 8px;
    padding-top: 12px;
    border-top: 1px solid var(--border);
  }
</style>
