<!-- What lint says of the page above it. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import { mod } from '../mod/open-mod.svelte';
  import { capitalized } from '../playtest/format';
  import type { Problem } from './places';

  let { problems }: { problems: Problem[] } = $props();
</script>

{#if problems.length > 0}
  <ul aria-label="Problems here">
    {#each problems as problem, index (index)}
      <li>
        <button
          class="row {problem.severity}"
          title="Show it in the file"
          onclick={() => mod.reveal(problem)}
        >
          <CircleAlert size={14} />
          <span class="grow">
            {capitalized(problem.message).replace(/\.?$/, '.')}
            <span class="muted">{problem.suggestion}</span>
          </span>
          <small class="muted">{problem.path.slice(0, 2).join(' › ')}</small>
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    flex: none;
    max-height: 96px;
    padding: 2px 8px;
    overflow-y: auto;
    border-top: 1px solid var(--border);
    font-size: 12px;
  }
  .error {
    color: var(--danger);
  }
  .warning {
    color: var(--warning);
  }
</style>
