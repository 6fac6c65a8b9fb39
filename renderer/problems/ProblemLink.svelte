<script lang="ts">
  import CircleX from '@lucide/svelte/icons/circle-x';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { ScriptError } from '../../engine/lab/match-types';
  import { mod } from '../mod/open-mod.svelte';
  import type { Problem } from './problems.svelte';

  let { problem }: { problem: ScriptError & Partial<Problem> } = $props();
</script>

<button class="row" onclick={() => mod.reveal(problem)}>
  {#if problem.severity === 'warning'}
    <TriangleAlert size={14} color="var(--warning)" aria-label="Warning" />
  {:else}
    <CircleX size={14} color="var(--danger)" aria-label="Error" />
  {/if}
  <span class="text grow">
    <span class="place">{mod.label(problem.file)}:{problem.line}</span>
    {problem.message}
    {#if problem.suggestion}<span class="suggestion muted">{problem.suggestion}</span>{/if}
  </span>
  {#if problem.source}<small class="muted">{problem.source}</small>{/if}
</button>

<style>
  button {
    padding: 3px 6px;
  }
  .text {
    overflow-wrap: anywhere;
  }
  .place {
    margin-right: 4px;
    color: var(--accent);
    text-decoration: underline;
  }
  .suggestion {
    display: block;
  }
</style>
