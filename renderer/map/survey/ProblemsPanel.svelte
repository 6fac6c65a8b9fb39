<script lang="ts">
  import CircleX from '@lucide/svelte/icons/circle-x';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Wrench from '@lucide/svelte/icons/wrench';
  import { NONE } from '../../../engine/map/lattice';
  import { applyFix } from '../../../engine/survey/analysis/apply-fix';
  import type { Problem } from '../../../engine/survey/analysis/report';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import type { Viewport } from '../../viewport/viewport-types';
  import type { LiveAnalysis } from './live-analysis.svelte';

  let { analysis, viewport }: { analysis: LiveAnalysis; viewport?: Viewport } = $props();

  const problems = $derived(analysis.result?.problems);

  function goTo({ node = NONE }: Problem): void {
    if (node < analysis.document.editor.lattice.size) viewport?.focusNode(node);
  }

  function mend(problem: Problem): void {
    goTo(problem);
    if (problem.fix) applyFix(analysis.document.editor, problem.fix);
  }
</script>

{#if problems}
  <Panel title="Problems" --panel-padding="0 6px 8px">
    <ul>
      {#each problems as problem, at (at)}
        <li>
          <button
            type="button"
            class="row"
            disabled={problem.node === undefined}
            onclick={() => goTo(problem)}
          >
            {#if problem.severity === 'error'}
              <CircleX size={14} color="var(--danger)" aria-label="Error" />
            {:else}
              <TriangleAlert size={14} color="var(--warning)" aria-label="Warning" />
            {/if}
            <span>{problem.message}</span>
          </button>
          {#if problem.fix}
            <div class="fix">
              <!-- A fix names nodes of the map as it was measured. -->
              <Button icon={Wrench} disabled={analysis.isStale} onclick={() => mend(problem)}>
                {problem.fix.label}
              </Button>
            </div>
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
  .fix {
    --control: 24px;
    padding: 0 0 6px 26px;
  }
  .empty {
    padding: 0 6px;
  }
</style>
