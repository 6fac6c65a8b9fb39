<script lang="ts">
  import { LEAST_TUNING_GAMES } from '../../../engine/lab/tournament/limits';
  import { signedPercent } from '../../../engine/lab/tournament/wording';
  import { mod } from '../../mod/open-mod.svelte';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import { entryChoices } from '../../ui/choices';
  import LineChart from '../../ui/LineChart.svelte';
  import Select from '../../ui/Select.svelte';
  import { showError } from '../../ui/toasts.svelte';
  import Card from '../Card.svelte';
  import JobBar from '../JobBar.svelte';
  import { lab, TUNING } from '../lab.svelte';
  import GameFields from '../setup/GameFields.svelte';
  import MapPicker from '../setup/MapPicker.svelte';
  import CellPicker from './CellPicker.svelte';
  import { tuner } from './tuner.svelte';
  import TuningResult from './TuningResult.svelte';

  const GOALS = [
    { value: 'win', label: 'Win more' },
    { value: 'balance', label: 'Balance two tribes' },
  ] as const;
  const HINTS = {
    win: 'The AI with other values plays against itself as it is now.',
    balance: 'The cells change for both players, until each tribe wins half.',
  };

  const isRunning = $derived(lab.job?.id === TUNING);
  const result = $derived(!isRunning && tuner.result?.root === mod.root ? tuner.result : null);
  const curve = $derived((isRunning ? lab.job?.progress?.curve : result?.progress) ?? []);
  const curveName = $derived(
    (result?.goal ?? tuner.goal) === 'win' ? 'Lead in land' : 'Distance from balance',
  );

  $effect.pre(() => tuner.dropStaleChoices());

  function start(event: SubmitEvent): void {
    event.preventDefault();
    tuner.start().catch(showError);
  }
</script>

<div class="tuning">
  <div class="column main">
    {#if isRunning}<JobBar />{/if}
    {#if result}<TuningResult {result} />{/if}
    {#if curve.length > 1}
      <Card title="The search">
        <LineChart
          label="{curveName}, by generation"
          x={curve.map((_, index) => index + 1)}
          series={[{ label: 'Mean of the candidates', values: curve }]}
          inMinutes={false}
          fromZero={false}
          formatY={signedPercent}
        />
      </Card>
    {/if}
    <CellPicker />
  </div>
  <form aria-label="Tuning" onsubmit={start}>
    <fieldset disabled={isRunning}>
      <h2 class="panel-title">Tune {mod.name}</h2>
      <Choice label="Goal" options={GOALS} value={tuner.goal} onchange={(goal) => (tuner.goal = goal)} />
      <small class="muted">{HINTS[tuner.goal]}</small>
      {#if tuner.goal === 'win'}
        <Select
          label="AI"
          options={[{ value: '', label: 'The AI that the cells belong to' }, ...entryChoices(mod.draft.ais)]}
          bind:value={tuner.ai}
        />
      {:else}
        <div class="tribes">
          <Select label="First tribe" options={entryChoices(mod.draft.tribes)} bind:value={tuner.tribes[0]} />
          <Select
            label="Second tribe"
            options={entryChoices(mod.draft.tribes)}
            bind:value={tuner.tribes[1]}
          />
        </div>
      {/if}
      <MapPicker bind:paths={tuner.form.maps} />
      <GameFields bind:form={tuner.form} leastGames={LEAST_TUNING_GAMES} />
      <Button
        type="submit"
        variant="primary"
        disabled={lab.job !== null || tuner.cells.length === 0 || tuner.form.maps.length === 0}
      >
        Search
      </Button>
      <small class="muted">
        Choose a few cells that belong together: each further one takes more games. Nothing is changed until
        you apply the result.
      </small>
    </fieldset>
  </form>
</div>

<style>
  .tuning {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 320px;
  }
  .main {
    gap: 12px;
    padding: 14px max(18px, 50vw - 900px) 24px;
    overflow-y: auto;
    background: var(--editor);
  }
  form {
    padding: 14px;
    overflow-y: auto;
    border-left: 1px solid var(--border);
  }
  fieldset {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  .tribes {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
</style>
