<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Wrench from '@lucide/svelte/icons/wrench';
  import { NONE } from '../../../engine/map/lattice';
  import { applyFix } from '../../../engine/survey/analysis/apply-fix';
  import { groupProblems } from '../../../engine/survey/analysis/problem-groups';
  import type { Problem } from '../../../engine/survey/analysis/report';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import type { Viewport } from '../../viewport/viewport-types';
  import type { LiveAnalysis } from './live-analysis.svelte';

  let { analysis, viewport }: { analysis: LiveAnalysis; viewport?: Viewport } = $props();

  const groups = $derived(analysis.result && groupProblems(analysis.result.problems, analysis.profile));

  const nameOf = ({ severity, kind, measure }: Problem): string => `${severity} ${kind} ${measure}`;

  function goTo({ node = NONE }: Problem): void {
    if (node < analysis.document.editor.lattice.size) viewport?.focusNode(node);
  }

  function mend(problem: Problem): void {
    goTo(problem);
    if (problem.fix) applyFix(analysis.document.editor, problem.fix);
  }
</script>

{#snippet line({ severity }: Problem, message: string)}
  {#if severity === 'error'}
    <CircleX size={14} color="var(--danger)" aria-label="Error" />
  {:else}
    <TriangleAlert size={14} color="var(--warning)" aria-label="Warning" />
  {/if}
  <span>{message}</span>
{/snippet}

{#snippet single(problem: Problem)}
  <button type="button" class="row" disabled={problem.node === undefined} onclick={() => goTo(problem)}>
    {@render line(problem, problem.message)}
  </button>
  {#if problem.fix}
    <div class="fix">
      <!-- A fix names nodes of the map as it was measured. -->
      <Button icon={Wrench} disabled={analysis.isStale} onclick={() => mend(problem)}>
        {problem.fix.label}
      </Button>
    </div>
  {/if}
{/snippet}

{#if groups}
  <Panel title="Problems" --panel-padding="0 6px 8px">
    <ul>
      <!-- A group stays open while its starts are mended one by one. -->
      {#each groups as { message, problems }, at (problems.length > 1 ? nameOf(problems[0]) : at)}
        <li>
          {#if problems.length > 1}
            <details>
              <summary class="row">{@render line(problems[0], message)}<ChevronDown size={14} /></summary>
              <ul>
                {#each problems as problem (problem.slot)}<li>{@render single(problem)}</li>{/each}
              </ul>
            </details>
          {:else}
            {@render single(problems[0])}
          {/if}
        </li>
      {:else}
        <li class="muted empty">None for {analysis.profile.name}.</li>
      {/each}
    </ul>
  </Panel>
{/if}

<style>
  .row {
    align-items: start;
    gap: 6px;
    height: auto;
    padding: 4px 6px;
    font-size: var(--text-small);
    line-height: 1.25;
    white-space: normal;
  }
  .row:disabled {
    opacity: 1;
  }
  summary {
    cursor: pointer;
  }
  summary span {
    flex: 1;
  }
  [open] summary > :global(:last-child) {
    rotate: 180deg;
  }
  details ul {
    padding-left: 12px;
  }
  .fix {
    --control: 24px;
    padding: 0 0 6px 26px;
  }
  .empty {
    padding: 0 6px;
  }
</style>
