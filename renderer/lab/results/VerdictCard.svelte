<script lang="ts">
  import type { Topic } from '../../../engine/host/lab/api';
  import type { Verdict } from '../../../engine/lab/tournament/verdict';
  import { rangeOf, signedPercent } from '../../../engine/lab/tournament/wording';
  import CommandButton from '../../shell/CommandButton.svelte';
  import Button from '../../ui/Button.svelte';
  import Card from '../Card.svelte';
  import { lab } from '../lab.svelte';
  import IntervalBar from './IntervalBar.svelte';

  let { verdict, kind }: { verdict: Verdict; kind: Topic['kind'] } = $props();

  const TONES = {
    fair: 'good',
    better: 'good',
    unfair: 'bad',
    worse: 'bad',
    same: 'open',
    unknown: 'open',
  } as const;
  const reach = $derived(Math.max(0.2, ...verdict.effects.flatMap(({ interval }) => interval.map(Math.abs))));
</script>

<Card title="Answer" tone={TONES[verdict.answer]}>
  <p role="status">{verdict.sentence}</p>
  {#if verdict.effects.length > 0}
    <table class="table">
      <tbody>
        {#each verdict.effects as { name, mean, interval } (name)}
          <tr>
            <th scope="row">{name}</th>
            <td>{signedPercent(mean)}</td>
            <td style:width="45%">
              <IntervalBar value={mean} {interval} mark={0} scale={[-reach, reach]} color="var(--accent)" />
            </td>
            <td class="muted">{rangeOf(interval, signedPercent)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  <div class="line">
    <small class="muted">{verdict.method}</small>
    {#if verdict.answer === 'better'}<CommandButton id="lab.keep" variant="normal">
        Keep as baseline
      </CommandButton>{/if}
    <Button disabled={lab.job !== null} onclick={() => (lab.settingUp = kind)}>Ask again…</Button>
  </div>
</Card>

<style>
  small {
    flex: 1;
    font-size: var(--text-small);
  }
</style>
