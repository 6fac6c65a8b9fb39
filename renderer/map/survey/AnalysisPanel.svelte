<!-- The verdict, and the starts side by side. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Scale from '@lucide/svelte/icons/scale';
  import X from '@lucide/svelte/icons/x';
  import { NONE } from '../../../engine/map/lattice';
  import { app } from '../../shell/app.svelte';
  import CommandButton from '../../shell/CommandButton.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Select from '../../ui/Select.svelte';
  import { playerColor } from '../../viewport/player-colors';
  import type { Viewport } from '../../viewport/viewport-types';
  import type { LiveAnalysis } from './live-analysis.svelte';

  interface Props {
    analysis: LiveAnalysis;
    viewport?: Viewport;
    onclose: () => void;
  }
  let { analysis, viewport, onclose }: Props = $props();

  const { profiles } = app.content;
  const { result, profile, document } = $derived(analysis);
  const starts = $derived(result?.starts ?? []);
  const most = (id: string): number => Math.max(1, ...starts.map(({ parts }) => parts[id] ?? 0));

  $effect(() => analysis.follow(document.editor, profile));
</script>

<section aria-label="Analysis" aria-busy={analysis.isStale}>
  <header>
    {#if result?.balanced}<CircleCheck size={16} color="var(--good)" />{:else}<Scale size={16} />{/if}
    <p role="status" class={{ unfair: result?.balanced === false }}>
      {analysis.failure ?? result?.verdict ?? 'Measuring the starts…'}
    </p>
    {#if analysis.isStale}<progress class="late" aria-label="Measuring the starts"></progress>{/if}
    <CommandButton id="lab.fairness">Test by games</CommandButton>
    <div class="profile">
      <Select
        label="Profile"
        options={profiles.map(({ name }, value) => ({ value, label: name }))}
        bind:value={() => profiles.indexOf(profile), (index) => (analysis.profile = profiles[index])}
      />
    </div>
    <IconButton label="Close the analysis" icon={X} onclick={onclose} />
  </header>
  {#if starts.length > 0}
    <div class="scroll">
      <table class="numeric">
        <thead>
          <tr class="muted">
            <th>Player</th>
            <th>Score</th>
            {#each Object.entries(profile.measures) as [id, { name }] (id)}<th>{name}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each starts as { slot, score, parts, weaknesses } (slot)}
            <tr>
              <th scope="row">
                <button
                  type="button"
                  class="row"
                  aria-label="Go to player {slot}"
                  onclick={() => viewport?.focusNode(document.map.starts[slot - 1] ?? NONE)}
                >
                  <i style:background={playerColor(slot - 1)}></i>{slot}
                </button>
              </th>
              <td class="score">{score.toFixed(1)}</td>
              {#each Object.entries(parts) as [id, amount] (id)}
                {const isWeak = $derived(result?.balanced === false && weaknesses.includes(id))}
                <td
                  class={['bar', { weak: isWeak }]}
                  style:--share="{(100 * (amount ?? 0)) / most(id)}%"
                  title={amount === null ? 'No way by land' : undefined}
                >
                  {isWeak ? '▾' : ''}{amount ?? '–'}
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    height: min(32%, 260px);
    border-top: 1px solid var(--border);
    background: var(--panel);
  }
  header {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 6px 6px 2px 12px;
  }
  p {
    flex: 1;
    line-height: 1.25;
  }
  progress {
    width: 80px;
  }
  .unfair,
  .weak {
    color: var(--danger);
  }
  .profile {
    flex: none;
    width: 116px;
  }
  .scroll {
    padding: 0 8px 6px;
    overflow: auto;
    font-size: var(--text-small);
    transition: opacity 0.2s 0.3s;
  }
  [aria-busy='true'] .scroll {
    opacity: 0.55;
  }
  table {
    --control: 22px;
    width: 100%;
    border-spacing: 3px 1px;
    text-align: right;
  }
  th {
    font-weight: normal;
  }
  thead th {
    position: sticky;
    top: 0;
    background: var(--panel);
    line-height: 1.1;
    vertical-align: bottom;
  }
  td {
    padding: 0 3px;
  }
  .score {
    font-weight: 600;
  }
  .bar {
    background: linear-gradient(to left, var(--accent-soft) var(--share), transparent 0);
  }
  i {
    width: 11px;
    height: 11px;
    border-radius: 3px;
    box-shadow: 0 0 0 1px var(--border-strong);
  }
</style>
