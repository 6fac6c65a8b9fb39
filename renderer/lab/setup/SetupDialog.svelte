<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { BaselineId, Topic } from '../../../engine/host/lab/api';
  import { entrantAt, roundRobin } from '../../../engine/lab/tournament/line-ups';
  import { capitalized } from '../../../engine/util/words';
  import { mod } from '../../mod/open-mod.svelte';
  import { app } from '../../shell/app.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import Select from '../../ui/Select.svelte';
  import { messageOf } from '../../ui/toasts.svelte';
  import { rememberForm, settingsOf, usualForm, workingCopy } from '../form';
  import { lab } from '../lab.svelte';
  import GameFields from './GameFields.svelte';
  import LineUpEditor from './LineUpEditor.svelte';
  import MapPicker from './MapPicker.svelte';

  let { kind }: { kind: Topic['kind'] } = $props();

  const TITLES = {
    tournament: 'New tournament',
    fairness: 'Is this map fair?',
    change: 'Did my change help?',
  };
  const FIELDS = [
    { value: 'tribes', label: 'Tribe duels', hint: 'Each two tribes meet, on the first two starts.' },
    {
      value: 'ais',
      label: 'AI duels',
      hint: 'Each two AIs meet, with the same tribe, on the first two starts.',
    },
    {
      value: 'all',
      label: 'Every start',
      hint: 'The default AI fills every start, with the tribes in turn.',
    },
    { value: 'own', label: 'My line-ups', hint: 'Line-ups take turns. Their players fill the first starts.' },
  ] as const;

  let form = $state(untrack(() => usualForm(kind)));
  let field = $state<(typeof FIELDS)[number]['value']>('tribes');
  let lineUps = $state([[0, 1].map((index) => entrantAt(mod.draft, index))]);
  let baselines = $state.raw<{ value: BaselineId; label: string }[]>([]);
  let baseline = $state<BaselineId>('saved');
  let fault = $state('');

  const fail = (error: unknown): void => void (fault = messageOf(error));

  async function listBaselines(): Promise<void> {
    const found = await app.host.listBaselines(workingCopy());
    baselines = found.map(({ id, name }) => ({ value: id, label: capitalized(name) }));
    if (found.length > 0) baseline = found[0].id;
    else fault = 'Nothing to compare yet: change an AI, a tribe or a rule first.';
  }

  function topic(): Topic {
    if (kind !== 'tournament') return { kind, baseline };
    if (field === 'all') return { kind };
    return { kind, lineUps: field === 'own' ? $state.snapshot(lineUps) : roundRobin(mod.draft, field) };
  }

  function start(): void {
    rememberForm(kind, form);
    lab.start(topic(), settingsOf($state.snapshot(form))).catch(fail);
  }

  onMount(() => {
    if (kind === 'change') listBaselines().catch(fail);
  });
</script>

<Dialog
  bind:open={() => true, () => (lab.settingUp = null)}
  title={TITLES[kind]}
  width={730}
  verb="Play the games"
  ready={form.maps.length > 0 && lab.job === null && (kind !== 'change' || baselines.length > 0)}
  {fault}
  onsubmit={start}
>
  {#if baselines.length > 0}
    <Field label="Compare {mod.name}, as it is now, with">
      <Select label="Baseline" options={baselines} bind:value={baseline} />
    </Field>
  {/if}
  <MapPicker bind:paths={form.maps} single={kind === 'fairness'} />
  {#if kind === 'tournament'}
    <div class="players">
      <Choice label="Players" options={FIELDS} value={field} onchange={(value) => (field = value)} />
      <small class="muted">{FIELDS.find(({ value }) => value === field)?.hint} Seats rotate.</small>
    </div>
    {#if field === 'own'}<LineUpEditor bind:lineUps />{/if}
  {/if}
  <GameFields bind:form />
</Dialog>

<style>
  .players {
    display: grid;
    gap: 4px;
  }
</style>
