<script lang="ts">
  import CircleX from '@lucide/svelte/icons/circle-x';
  import type { ScriptError } from '../../engine/lab/match-types';
  import { mod } from '../mod/open-mod.svelte';

  let { problem }: { problem: ScriptError } = $props();
</script>

<button class="row" onclick={() => mod.reveal(problem)}>
  <CircleX size={14} color="var(--danger)" />
  <span class="text">
    <span class="place">{mod.label(problem.file)}:{problem.line}</span>
    {problem.message}
  </span>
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
</style>
